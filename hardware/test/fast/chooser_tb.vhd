library ieee;
use ieee.std_logic_1164.all;
use ieee.numeric_std.all;
use work.grids.all;
use work.host.all;
use work.puzzles.all;

entity chooser_tb is
end entity;

architecture test of chooser_tb is
  signal clk      : std_logic := '0';
  signal grid     : grid_t;
  signal unsolved : std_logic;
  signal choice   : place_t;
begin
  clk <= not clk after 10 ns;

  fewest : entity work.chooser port map (clk, grid, unsolved, choice);

  process
    constant one : nine_t := "000000001";

    variable dice        : dice_t;
    variable cells       : grid_t;
    variable least, best : natural;
    variable count       : natural;
  begin
    -- Every set of candidates is in some grid, among up to five other open cells.
    for set in 0 to 511 loop
      for i in cells'range loop
        cells(i) := one sll dice.roll(9);
      end loop;
      for other in 1 to dice.roll(6) loop
        cells(dice.roll(81)) := std_logic_vector(to_unsigned(dice.roll(512), 9));
      end loop;
      cells(set mod 81) := std_logic_vector(to_unsigned(set, 9));

      least := 5;
      for i in cells'range loop
        count := 0;
        for d in nine_t'range loop
          count := count + 1 when cells(i)(d) else count;
        end loop;
        if count > 1 and minimum(count, 4) < least then
          least := minimum(count, 4);
          best  := i;
        end if;
      end loop;

      grid <= cells;
      wait_cycles(clk, 2);
      assert (unsolved = '1') = (least < 5) report "grid " & to_string(set) & " is misjudged";
      assert least = 5 or choice = (one sll best / 9, one sll best mod 9)
        report "grid " & to_string(set) & " has a better cell";
    end loop;
    std.env.finish;
  end process;
end architecture;
