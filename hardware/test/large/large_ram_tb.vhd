-- A read gives what was last written there, and the word holds between reads.

library ieee;
use ieee.std_logic_1164.all;
use ieee.numeric_std.all;
use work.large_terms.all;
use work.large_testing.all;

entity large_ram_tb is
end entity;

architecture bench of large_ram_tb is
  constant depth : positive := 11;
  signal clk, write, read            : std_logic;
  signal write_address, read_address : unsigned(3 downto 0);
  signal new_word, word              : std_logic_vector(39 downto 0);
begin
  ram : entity work.large_ram
    generic map (word'length, depth)
    port map (clk, write, write_address, new_word, read, read_address, word);

  process
    type words_t is array (0 to depth - 1) of std_logic_vector(word'range);
    variable words    : words_t;
    variable expected : std_logic_vector(word'range);
    variable address  : natural;
  begin
    for i in 1 to 500 loop
      address := below(depth);
      write_address <= to_unsigned(address, 4);
      read_address  <= to_unsigned((address + 1 + below(depth - 1)) mod depth, 4);
      write    <= chance(50);
      read     <= chance(50);
      new_word <= random_bits(word'length);
      tick(clk);
      expected := words(to_integer(read_address)) when read;
      words(address) := new_word when write;
      assert word = expected;
    end loop;
    std.env.finish;
  end process;
end architecture;
