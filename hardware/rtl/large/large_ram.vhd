-- A block RAM with a port to write and a port to read. `word` comes a cycle after `read`, and holds
-- until the next read. Nothing here reads an address in the cycle that writes it.

library ieee;
use ieee.std_logic_1164.all;
use ieee.numeric_std.all;

entity large_ram is
  generic (width, depth : positive);
  port (
    clk           : in  std_logic;
    write         : in  std_logic;
    write_address : in  unsigned;
    new_word      : in  std_logic_vector(width - 1 downto 0);
    read          : in  std_logic;
    read_address  : in  unsigned;
    word          : out std_logic_vector(width - 1 downto 0));
end entity;

architecture rtl of large_ram is
begin
  process (clk)
    type words_t is array (0 to depth - 1) of std_logic_vector(width - 1 downto 0);
    variable words : words_t;
  begin
    if rising_edge(clk) then
      if read then
        word <= words(to_integer(read_address));
      end if;
      if write then
        words(to_integer(write_address)) := new_word;
      end if;
    end if;
  end process;
end architecture;
