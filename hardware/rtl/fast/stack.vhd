-- The branches that the search has yet to try, in block RAM. An entry is a whole grid, so going
-- back takes one cycle. Each guess settles a cell, so there are never more than 81 entries.

library ieee;
use ieee.std_logic_1164.all;
use ieee.numeric_std.all;
use work.grids.all;

entity stack is
  generic (nines : positive);  -- in an entry
  port (
    clk              : in  std_logic;
    clear, push, pop : in  std_logic;  -- one at a time
    pushed           : in  nines_t(0 to nines - 1);
    top              : out nines_t(0 to nines - 1);  -- from two cycles after a push or a pop
    empty            : out std_logic);
end entity;

architecture rtl of stack is
  signal depth, below : unsigned(6 downto 0);
begin
  assert nines mod 4 = 0 report "an entry must fill its block RAMs" severity failure;

  below <= depth - 1;

  process (clk)
  begin
    if rising_edge(clk) then
      if clear = '1' then
        depth <= (others => '0');
        empty <= '1';
      elsif push = '1' then
        depth <= depth + 1;
        empty <= '0';
      elsif pop = '1' then
        depth <= below;
        empty <= '1' when depth = 1 else '0';
      end if;
    end if;
  end process;

  -- 36 bits is the widest that a block RAM gets, on either chip.
  banks : for bank in 0 to nines / 4 - 1 generate
    subtype word_t is std_logic_vector(35 downto 0);
    type words_t is array (0 to 511) of word_t;
    constant first : natural := 4 * bank;
    signal word    : word_t;
  begin
    process (clk)
      variable words : words_t;
    begin
      if rising_edge(clk) then
        -- Never both, so that synthesis adds no logic for a collision.
        if push = '0' then
          word <= words(to_integer("00" & below));
        end if;
        if push = '1' then
          words(to_integer("00" & depth)) :=
            pushed(first) & pushed(first + 1) & pushed(first + 2) & pushed(first + 3);
        end if;
      end if;
    end process;

    top(first to first + 3) <=
      (word(35 downto 27), word(26 downto 18), word(17 downto 9), word(8 downto 0));
  end generate;
end architecture;
