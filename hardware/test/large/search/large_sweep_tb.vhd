-- A lap, from wherever it starts, looks at every need exactly once.

library ieee;
use ieee.std_logic_1164.all;
use ieee.numeric_std.all;
use work.large_terms.all;
use work.large_testing.all;

entity large_sweep_tb is
  generic (greatest_order : positive := 9);
end entity;

architecture bench of large_sweep_tb is
  signal clk, rewind, new_lap, step, lapped : std_logic := '0';
  signal last                               : nibble_t;
  signal probe                              : candidate_t;
begin
  sweep : entity work.large_sweep port map (clk, rewind, last, new_lap, step, probe, lapped);

  process
    procedure check_lap(order : positive) is
      constant side : positive := order ** 2;
      type seen_t is array (family_t, 0 to side - 1, 0 to side - 1) of boolean;
      variable seen               : seen_t := (others => (others => (others => false)));
      variable row, column, digit : natural;

      procedure see(family : family_t; a, b : natural) is
      begin
        assert not seen(family, a, b) report "a need came twice";
        seen(family, a, b) := true;
      end procedure;
    begin
      pulse(clk, new_lap);
      for i in 1 to side ** 2 loop
        assert not lapped;
        row    := number(probe(23 downto 16), order);
        column := number(probe(15 downto 8), order);
        digit  := number(probe(7 downto 0), order);
        assert probe = candidate(row, column, digit, order) report "a figure is out of range";
        see(cell_need, row, column);
        see(row_need, row, digit);
        see(column_need, column, digit);
        see(box_need, row - row mod order + column / order, digit);
        pulse(clk, step);
        tick(clk, below(8) / 7);
      end loop;
      assert lapped;
    end procedure;
  begin
    for order in 3 to greatest_order loop
      last <= to_unsigned(order - 1, 4);
      pulse(clk, rewind);
      step <= '1';
      tick(clk, below(200));
      step <= '0';
      check_lap(order);
    end loop;
    std.env.finish;
  end process;
end architecture;
