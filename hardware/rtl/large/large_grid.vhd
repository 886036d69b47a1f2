-- The digit last placed in each cell. The search only writes here, and never rubs out: by the time
-- it has a solution, it has written over every wrong digit.

library ieee;
use ieee.std_logic_1164.all;
use ieee.numeric_std.all;
use work.large_terms.all;

entity large_grid is
  generic (max_order : positive);
  port (
    clk     : in  std_logic;
    rewind  : in  std_logic;
    last    : in  nibble_t;
    write   : in  std_logic;
    placed  : in  candidate_t;
    fetch   : in  std_logic;  -- the next cell, row by row and round again
    fetched : out std_logic;
    digit   : out unsigned(7 downto 0));  -- from 1
end entity;

architecture rtl of large_grid is
  constant side : positive := max_order ** 2;

  function number(pair : pair_t; base : nibble_t) return unsigned is
  begin
    return hi(pair) * base + lo(pair);
  end function;

  signal cursor            : cell_t;
  -- The stages of an access: the request, its row and column as numbers, its address, the word.
  signal writing           : std_logic_vector(1 to 3);
  signal reading           : std_logic_vector(1 to 5);
  signal request           : candidate_t;
  signal row, column       : unsigned(7 downto 0);
  signal address           : unsigned(bits_for(side ** 2 - 1) - 1 downto 0);
  signal early, late, kept : pair_t;
  signal word              : std_logic_vector(pair_t'range);
begin
  ram : entity work.large_ram
    generic map (width => pair_t'length, depth => side ** 2)
    port map (
      clk => clk, write => writing(3), write_address => address,
      new_word => std_logic_vector(late),
      read => reading(3) and not writing(3), read_address => address, word => word);

  process (clk)
    constant stride : nibble_t := to_unsigned(max_order, nibble_t'length);
  begin
    if rising_edge(clk) then
      writing <= write & writing(1 to 2);
      reading <= fetch & reading(1 to 4);
      fetched <= reading(5);

      request <= placed;
      if fetch then
        request <= cursor & digit_of(placed);
        cursor  <= next_cell(cursor, last);
      end if;
      row     <= number(row_of(request), stride);
      column  <= number(column_of(request), stride);
      early   <= digit_of(request);
      address <= resize(row * to_unsigned(side, 8) + column, address'length);
      late    <= early;
      kept    <= unsigned(word);
      digit   <= number(kept, last + 1) + 1;

      if rewind then
        cursor  <= (others => '0');
        writing <= (others => '0');
        reading <= (others => '0');
        fetched <= '0';
      end if;
    end if;
  end process;
end architecture;
