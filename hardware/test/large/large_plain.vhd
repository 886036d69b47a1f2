-- A plain solver for any order, which shares nothing with the engine, and puzzles made with it. A
-- grid is its cells from 0, row by row, with 0 for empty.

use work.large_testing.all;
use work.puzzles;

package large_plain is
  -- Whether no other cell in the houses of `place` has `digit`.
  function fits(grid : integer_vector; order, place, digit : natural) return boolean;

  -- How many solutions there are, or `limit` if there are more.
  impure function solutions(puzzle : integer_vector; order, limit : natural) return natural;

  -- How many cells it fills on the way to deciding the puzzle.
  impure function effort(puzzle : integer_vector; order : natural) return natural;

  impure function random_solution(order : natural) return integer_vector;

  -- Empties up to `blanks` cells of a solution, each only if the puzzle stays unique.
  impure function dug(solution : integer_vector; order, blanks : natural) return integer_vector;
end package;

package body large_plain is
  shared variable solution_dice : puzzles.dice_t;

  function fits(grid : integer_vector; order, place, digit : natural) return boolean is
  begin
    for other in grid'range loop
      if grid(other) = digit and puzzles.are_peers(order, other, place) then
        return false;
      end if;
    end loop;
    return true;
  end function;

  procedure explore(puzzle : integer_vector; order, limit : natural; count, steps : out natural) is
    constant side : natural := order ** 2;
    type used_t is array (0 to side - 1, 1 to side) of boolean;
    variable in_row, in_column, in_box : used_t := (others => (others => false));
    variable row, column, box_of       : integer_vector(puzzle'range);
    variable filled                    : boolean_vector(puzzle'range) := (others => false);

    impure function free(place, digit : natural) return boolean is
    begin
      return not (in_row(row(place), digit) or in_column(column(place), digit)
                  or in_box(box_of(place), digit));
    end function;

    procedure mark(place, digit : natural; used : boolean) is
    begin
      filled(place)                   := used;
      in_row(row(place), digit)       := used;
      in_column(column(place), digit) := used;
      in_box(box_of(place), digit)    := used;
    end procedure;

    procedure search is
      variable best    : integer := -1;
      variable fewest  : natural := side + 1;
      variable options : natural;
    begin
      for place in puzzle'range loop
        next when filled(place);
        options := 0;
        for digit in 1 to side loop
          options := options + 1 when free(place, digit);
        end loop;
        if options < fewest then
          best   := place;
          fewest := options;
        end if;
        exit when fewest <= 1;
      end loop;
      if best < 0 then
        count := count + 1;
        return;
      end if;
      for digit in 1 to side loop
        if count < limit and free(best, digit) then
          steps := steps + 1;
          mark(best, digit, true);
          search;
          mark(best, digit, false);
        end if;
      end loop;
    end procedure;
  begin
    count := 0;
    steps := 0;
    for place in puzzle'range loop
      row(place)    := place / side;
      column(place) := place mod side;
      box_of(place) := row(place) / order * order + column(place) / order;
      next when puzzle(place) = 0;
      if not free(place, puzzle(place)) then
        return;
      end if;
      mark(place, puzzle(place), true);
    end loop;
    search;
  end procedure;

  impure function solutions(puzzle : integer_vector; order, limit : natural) return natural is
    variable count, steps : natural;
  begin
    explore(puzzle, order, limit, count, steps);
    return count;
  end function;

  impure function effort(puzzle : integer_vector; order : natural) return natural is
    variable count, steps : natural;
  begin
    explore(puzzle, order, 2, count, steps);
    return steps;
  end function;

  impure function shuffled(length : natural) return integer_vector is
    variable result : integer_vector(0 to length - 1);
    variable other  : natural;
  begin
    for i in result'range loop
      other := below(i + 1);
      result(i) := result(other);
      result(other) := i;
    end loop;
    return result;
  end function;

  impure function random_solution(order : natural) return integer_vector is
    variable result : integer_vector(0 to order ** 4 - 1);
  begin
    puzzles.make_solution(solution_dice, order, result);
    return result;
  end function;

  impure function dug(solution : integer_vector; order, blanks : natural) return integer_vector is
    constant places  : integer_vector(solution'range) := shuffled(solution'length);
    variable puzzle  : integer_vector(solution'range) := solution;
    variable emptied : natural := 0;
  begin
    for i in places'range loop
      exit when emptied = blanks;
      puzzle(places(i)) := 0;
      if solutions(puzzle, order, 2) = 1 then
        emptied := emptied + 1;
      else
        puzzle(places(i)) := solution(places(i));
      end if;
    end loop;
    return puzzle;
  end function;
end package body;
