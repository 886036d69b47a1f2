-- Puzzles for the test benches, and plain code that judges them.

library ieee;
use ieee.math_real.all;

package puzzles is
  -- Cells are an integer_vector from 0, row by row.
  function parse(text : string) return integer_vector;

  -- The specification's test vector.
  constant vector_clues : string :=
    "014520009300090451508000067000003700006205100003400000430000602827040005100052840";
  constant vector_solution : string :=
    "614527389372698451598134267251863794946275138783419526435981672827346915169752843";

  -- Arto Inkala's puzzle of 2012, turned upside down, which takes much guessing.
  constant hard_clues : string :=
    "004000090010005800860000100030001000007540000000700050002090070000006300000000008";

  type dice_t is protected
    -- From 0 to sides - 1. Each run gives the same numbers.
    impure function roll(sides : positive) return natural;
  end protected;

  procedure make_solution(dice : inout dice_t; order : positive; cells : out integer_vector);

  -- Empties about that share of the cells.
  procedure erase(dice : inout dice_t; percent : natural; cells : inout integer_vector);

  function are_peers(order : positive; a, b : natural) return boolean;
  function solves(order : positive; cells, clues : integer_vector) return boolean;

  -- Of an order-3 puzzle, up to the limit.
  impure function count_solutions(clues : integer_vector; limit : positive) return natural;
end package;

package body puzzles is
  function parse(text : string) return integer_vector is
    variable cells : integer_vector(0 to text'length - 1);
  begin
    for i in cells'range loop
      cells(i) := character'pos(text(text'low + i)) - character'pos('0');
    end loop;
    return cells;
  end function;

  type dice_t is protected body
    variable seed_1 : positive := 2009;
    variable seed_2 : positive := 115200;

    impure function roll(sides : positive) return natural is
      variable share : real;
    begin
      uniform(seed_1, seed_2, share);
      return natural(floor(share * real(sides)));
    end function;
  end protected body;

  procedure make_solution(dice : inout dice_t; order : positive; cells : out integer_vector) is
    constant side                  : positive := order * order;
    variable digits, rows, columns : integer_vector(0 to side - 1);

    procedure shuffle_groups(items : out integer_vector; size : positive) is
      variable other : natural;
    begin
      for i in items'range loop
        other        := i - dice.roll(i mod size + 1);
        items(i)     := items(other);
        items(other) := i;
      end loop;
    end procedure;

    variable row : natural;
  begin
    shuffle_groups(digits, side);
    shuffle_groups(rows, order);
    shuffle_groups(columns, order);
    for i in cells'range loop
      row      := rows(i / side);
      cells(i) := 1 + digits((order * row + row / order + columns(i mod side)) mod side);
    end loop;
  end procedure;

  procedure erase(dice : inout dice_t; percent : natural; cells : inout integer_vector) is
  begin
    for i in cells'range loop
      if dice.roll(100) < percent then
        cells(i) := 0;
      end if;
    end loop;
  end procedure;

  function are_peers(order : positive; a, b : natural) return boolean is
    constant side : positive := order * order;
  begin
    return a /= b and
           (a / side = b / side or a mod side = b mod side or
            (a / side / order = b / side / order and a mod side / order = b mod side / order));
  end function;

  function solves(order : positive; cells, clues : integer_vector) return boolean is
  begin
    for a in cells'range loop
      if cells(a) < 1 or cells(a) > order * order or (clues(a) /= 0 and clues(a) /= cells(a)) then
        return false;
      end if;
      for b in 0 to a - 1 loop
        if cells(a) = cells(b) and are_peers(order, a, b) then
          return false;
        end if;
      end loop;
    end loop;
    return true;
  end function;

  impure function count_solutions(clues : integer_vector; limit : positive) return natural is
    type used_t is array (0 to 26, 1 to 9) of boolean;
    variable used  : used_t;
    variable cells : integer_vector(0 to 80) := (others => 0);
    variable count : natural                 := 0;

    impure function fits(i, digit : natural) return boolean is
    begin
      return not (used(i / 9, digit) or used(9 + i mod 9, digit) or
                  used(18 + i / 27 * 3 + i mod 9 / 3, digit));
    end function;

    procedure mark(i, digit : natural; present : boolean) is
    begin
      cells(i)                                   := digit when present else 0;
      used(i / 9, digit)                         := present;
      used(9 + i mod 9, digit)                   := present;
      used(18 + i / 27 * 3 + i mod 9 / 3, digit) := present;
    end procedure;

    procedure search is
      variable fewest        : natural := 10;
      variable best, choices : natural;
    begin
      for i in cells'range loop
        next when cells(i) /= 0;
        choices := 0;
        for digit in 1 to 9 loop
          choices := choices + boolean'pos(fits(i, digit));
        end loop;
        if choices < fewest then
          fewest := choices;
          best   := i;
        end if;
        exit when fewest <= 1;
      end loop;
      if fewest = 10 then
        count := count + 1;
        return;
      end if;
      for digit in 1 to 9 loop
        if count < limit and fits(best, digit) then
          mark(best, digit, true);
          search;
          mark(best, digit, false);
        end if;
      end loop;
    end procedure;
  begin
    for i in cells'range loop
      next when clues(i) = 0;
      if not fits(i, clues(i)) then
        return 0;
      end if;
      mark(i, clues(i), true);
    end loop;
    search;
    return count;
  end function;
end package body;
