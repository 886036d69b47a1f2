library ieee;
use ieee.std_logic_1164.all;
use ieee.numeric_std.all;
use work.grids.all;
use work.host.all;
use work.puzzles.all;

entity stack_tb is
end entity;

architecture test of stack_tb is
  subtype entry_t is nines_t(0 to 7);

  signal clk, clear, push, pop : std_logic := '0';
  signal pushed, top           : entry_t;
  signal empty                 : std_logic;
begin
  clk <= not clk after 10 ns;

  untried : entity work.stack
    generic map (entry_t'length)
    port map (clk, clear, push, pop, pushed, top, empty);

  process
    type entries_t is array (1 to 81) of entry_t;
    variable entries : entries_t;
    variable depth   : natural := 0;
    variable dice    : dice_t;

    procedure move(up : boolean) is
    begin
      if up then
        depth := depth + 1;
        for i in entry_t'range loop
          entries(depth)(i) := std_logic_vector(to_unsigned(dice.roll(512), 9));
        end loop;
        pushed <= entries(depth);
        pulse(clk, push);
      else
        depth := depth - 1;
        pulse(clk, pop);
      end if;
      wait_cycles(clk);
      assert (empty = '1') = (depth = 0) and (depth = 0 or top = entries(depth))
        report "wrong at depth " & to_string(depth);
    end procedure;
  begin
    pulse(clk, clear);
    while depth < 81 loop
      move(up => depth = 0 or dice.roll(3) /= 0);
    end loop;
    while depth > 0 loop
      move(up => depth < 81 and dice.roll(3) = 0);
    end loop;
    move(up => true);
    pulse(clk, clear);
    assert empty = '1' report "it was not cleared";
    std.env.finish;
  end process;
end architecture;
