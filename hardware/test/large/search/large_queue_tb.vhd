-- What is pushed comes out in order, except that a full queue drops it and a flush drops all.

library ieee;
use ieee.std_logic_1164.all;
use ieee.numeric_std.all;
use work.large_terms.all;
use work.large_testing.all;

entity large_queue_tb is
end entity;

architecture bench of large_queue_tb is
  constant room : positive := 8;
  signal clk, flush, push, pop, ready, busy : std_logic := '0';
  signal arrival, head                      : candidate_t;
begin
  queue : entity work.large_queue
    generic map (3) port map (clk, flush, push, arrival, pop, ready, head, busy);

  process
    type candidates_t is array (0 to 2000) of candidate_t;
    variable pushed             : candidates_t;
    variable front, back, drops : natural := 0;
    variable held               : natural;
  begin
    pulse(clk, flush);
    for i in 1 to pushed'high loop
      held := back - front;
      flush   <= chance(1);
      push    <= chance(25 + i / 100 mod 2 * 60);
      pop     <= ready and chance(50);
      arrival <= random_candidate;
      tick(clk);
      if push = '1' and held < room then
        pushed(back) := arrival;
        back := back + 1;
      elsif push then
        drops := drops + 1;
      end if;
      front := front + 1 when pop;
      held  := held - 1 when pop;
      if flush then
        front := back;
        held  := 0;
      end if;
      assert (busy = '1') = (front /= back) and (ready = '1') = (held > 0);
      assert ready = '0' or head = pushed(front);
    end loop;
    assert drops > 0 report "the queue never filled";
    std.env.finish;
  end process;
end architecture;
