-- Compares where the rounds end with where the rules end when they are written out plainly.

library ieee;
use ieee.std_logic_1164.all;
use ieee.numeric_std.all;
use work.grids.all;
use work.host.all;
use work.puzzles.all;

entity narrower_tb is
end entity;

architecture test of narrower_tb is
  signal clk, replaced, striking : std_logic := '0';
  signal circuit_grid, narrowed  : grid_t;
  signal broken, moving          : std_logic;

  function in_house(house, position : natural) return natural is
  begin
    case house / 9 is
      when 0      => return 9 * house + position;
      when 1      => return 9 * position + house - 9;
      when others =>
        return (house - 18) / 3 * 27 + house mod 3 * 3 + position / 3 * 9 + position mod 3;
    end case;
  end function;

  function box_of(i : natural) return natural is
  begin
    return 18 + i / 27 * 3 + i mod 9 / 3;
  end function;

  function count(bits : nine_t) return natural is
    variable total : natural := 0;
  begin
    for d in bits'range loop
      total := total + 1 when bits(d) else total;
    end loop;
    return total;
  end function;
begin
  clk <= not clk after 10 ns;

  rules : entity work.narrower
    port map (clk, circuit_grid, replaced, striking, narrowed, broken, moving);

  process
    variable grid, wanted : grid_t;
    variable impossible   : boolean;

    procedure apply_singles is
      variable hidden        : grid_t := (others => no_bits);
      variable places, place : natural;
    begin
      for house in 0 to 26 loop
        for d in 0 to 8 loop
          places := 0;
          for position in 0 to 8 loop
            if grid(in_house(house, position))(d) then
              places := places + 1;
              place  := in_house(house, position);
            end if;
          end loop;
          impossible := impossible or places = 0;
          if places = 1 then
            hidden(place)(d) := '1';
          end if;
        end loop;
      end loop;
      for i in grid'range loop
        impossible := impossible or grid(i) = no_bits or count(hidden(i)) > 1;
        if hidden(i) /= no_bits then
          wanted(i) := wanted(i) and hidden(i);
        end if;
        next when count(grid(i)) /= 1;
        for other in grid'range loop
          if are_peers(3, i, other) then
            wanted(other) := wanted(other) and not grid(i);
          end if;
        end loop;
      end loop;
    end procedure;

    procedure apply_triad(line, third : natural) is
      constant box : natural := box_of(in_house(line, 3 * third));
      variable inside, line_rest, box_rest : boolean_vector(0 to 80) := (others => false);
      variable in_line, in_box, locked     : nine_t                  := no_bits;
    begin
      for position in 0 to 8 loop
        inside(in_house(line, position))    := position / 3 = third;
        line_rest(in_house(line, position)) := position / 3 /= third;
      end loop;
      for i in grid'range loop
        box_rest(i) := box_of(i) = box and not inside(i);
        if line_rest(i) then
          in_line := in_line or grid(i);
        elsif box_rest(i) then
          in_box := in_box or grid(i);
        elsif inside(i) and count(grid(i)) = 1 then
          locked := locked or grid(i);
        end if;
      end loop;
      locked     := locked or not in_line or not in_box;
      impossible := impossible or count(locked) > 3;
      for i in grid'range loop
        if line_rest(i) or box_rest(i) then
          wanted(i) := wanted(i) and not locked;
        elsif inside(i) and count(locked) = 3 then
          wanted(i) := wanted(i) and locked;
        end if;
      end loop;
    end procedure;

    procedure narrow_plainly is
    begin
      impossible := false;
      wanted     := grid;
      loop
        apply_singles;
        for triad in 0 to 53 loop
          apply_triad(triad / 3, triad mod 3);
        end loop;
        exit when impossible or wanted = grid;
        grid := wanted;
      end loop;
    end procedure;

    procedure compare(what : string) is
      variable quiet_rounds : natural := 0;
      variable broke        : boolean := false;
      variable next_grid    : grid_t;
    begin
      pulse(clk, replaced);
      circuit_grid <= grid;
      wait_cycles(clk);
      -- Full triads act a round late, so one quiet round is not yet the end.
      for round in 1 to 100 loop
        broke     := broken = '1';
        next_grid := narrowed;
        pulse(clk, striking);
        exit when broke;
        assert moving = '1' or next_grid = circuit_grid report what & ": a change goes unseen";
        quiet_rounds := 0 when moving else quiet_rounds + 1;
        exit when quiet_rounds = 2;
        circuit_grid <= next_grid;
        wait_cycles(clk);
      end loop;
      assert broke or quiet_rounds = 2 report what & ": the rounds never end";

      narrow_plainly;
      assert broke = impossible and (broke or circuit_grid = grid)
        report what & " differs from the plain rules";
    end procedure;

    -- In an empty grid, so that nothing else breaks it.
    procedure break_by_striking(digits : nine_t; house, first : natural; what : string) is
    begin
      grid := (others => not no_bits);
      for position in first to 8 loop
        grid(in_house(house, position)) := not digits;
      end loop;
      compare(what);
      assert impossible report what & " goes unseen";
    end procedure;

    variable dice            : dice_t;
    variable solution, clues : integer_vector(0 to 80);
    variable breaks          : natural := 0;
  begin
    wait_cycles(clk);
    for house in 0 to 26 loop
      break_by_striking("000000001" sll house mod 9, house, 0, "a digit with no place");
      break_by_striking("000100001" rol house, house, 1, "a cell with two hidden singles");
      break_by_striking("010101001" rol house, house, 3, "a triad with four digits");
      break_by_striking("111111111", house, 8, "a cell with no candidate");
    end loop;

    for round in 0 to 59 loop
      make_solution(dice, 3, solution);
      clues := solution;
      erase(dice, 55 + round / 3, clues);
      if round mod 3 = 2 then
        clues(dice.roll(81)) := 1 + dice.roll(9);
      end if;
      for i in grid'range loop
        grid(i) := not no_bits when clues(i) = 0 else "000000001" sll clues(i) - 1;
      end loop;
      compare("puzzle " & to_string(round));
      for i in grid'range loop
        assert round mod 3 = 2 or (grid(i)(solution(i) - 1) = '1' and not impossible)
          report "puzzle " & to_string(round) & " loses its solution";
      end loop;
      breaks := breaks + boolean'pos(impossible);
    end loop;
    assert breaks >= 4 report "too few of the grids broke";
    std.env.finish;
  end process;
end architecture;
