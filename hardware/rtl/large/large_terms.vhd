-- The terms of the block-RAM engine, which sees Sudoku as an exact cover.
--
-- A *candidate* is a digit in a cell. It meets four *needs*, one of each *family*: the cell needs a
-- digit, and its row, column and box each need that digit. A need's *choices* are the candidates
-- still possible that would meet it, each at a *position*: a digit, column, row or place in the
-- box.

library ieee;
use ieee.std_logic_1164.all;
use ieee.numeric_std.all;

package large_terms is
  subtype nibble_t is unsigned(3 downto 0);

  -- A row, column, box, digit or position, counted from 0, as two figures in base `order`. A cell's
  -- box is then two of its four figures, so no order needs a division.
  subtype pair_t is unsigned(7 downto 0);
  function hi(pair : pair_t) return nibble_t;
  function lo(pair : pair_t) return nibble_t;

  -- Counts on by one and wraps round to 0. `last` is order - 1.
  function next_pair(pair : pair_t; last : nibble_t) return pair_t;

  -- The row, then the column.
  subtype cell_t is unsigned(15 downto 0);
  function next_cell(place : cell_t; last : nibble_t) return cell_t;

  -- The cell, then the digit.
  subtype candidate_t is unsigned(23 downto 0);
  function cell_of(candidate : candidate_t) return cell_t;
  function row_of(candidate : candidate_t) return pair_t;
  function column_of(candidate : candidate_t) return pair_t;
  function box_of(candidate : candidate_t) return pair_t;
  function digit_of(candidate : candidate_t) return pair_t;

  constant cell_need   : natural := 0;
  constant row_need    : natural := 1;
  constant column_need : natural := 2;
  constant box_need    : natural := 3;
  subtype family_t is natural range cell_need to box_need;

  -- A bit for each family. With a candidate, it names some of that candidate's needs.
  subtype families_t is std_logic_vector(box_need downto cell_need);
  constant no_family    : families_t := "0000";
  constant every_family : families_t := "1111";
  function only(family : family_t) return families_t;

  -- The candidate at `position` of the need that `origin` has in the one family named.
  function choice_at(origin : candidate_t; family : families_t; position : pair_t)
    return candidate_t;

  subtype count_t is unsigned(7 downto 0);
  type counts_t is array (family_t) of count_t;
  type positions_t is array (family_t) of pair_t;

  -- What a look at one candidate's needs has shown.
  type finding_t is record
    origin    : candidate_t;
    unmet     : families_t;   -- asked about, and not met yet; the rest holds for these alone
    counts    : counts_t;     -- of choices
    positions : positions_t;  -- of the choice, where there is exactly one
  end record;

  -- The unmet needs that have exactly `count` choices.
  function needs_with(finding : finding_t; count : natural) return families_t;

  -- How many bits hold the numbers from 0 to `greatest`.
  function bits_for(greatest : natural) return positive;
end package;

package body large_terms is
  function hi(pair : pair_t) return nibble_t is
  begin
    return pair(7 downto 4);
  end function;

  function lo(pair : pair_t) return nibble_t is
  begin
    return pair(3 downto 0);
  end function;

  function next_pair(pair : pair_t; last : nibble_t) return pair_t is
    variable result : pair_t := x"00";
  begin
    if lo(pair) /= last then
      result := hi(pair) & (lo(pair) + 1);
    elsif hi(pair) /= last then
      result := (hi(pair) + 1) & x"0";
    end if;
    return result;
  end function;

  function next_cell(place : cell_t; last : nibble_t) return cell_t is
    variable row : pair_t := place(15 downto 8);
  begin
    if place(7 downto 0) = last & last then
      row := next_pair(row, last);
    end if;
    return row & next_pair(place(7 downto 0), last);
  end function;

  function cell_of(candidate : candidate_t) return cell_t is
  begin
    return candidate(23 downto 8);
  end function;

  function row_of(candidate : candidate_t) return pair_t is
  begin
    return candidate(23 downto 16);
  end function;

  function column_of(candidate : candidate_t) return pair_t is
  begin
    return candidate(15 downto 8);
  end function;

  function box_of(candidate : candidate_t) return pair_t is
  begin
    return hi(row_of(candidate)) & hi(column_of(candidate));
  end function;

  function digit_of(candidate : candidate_t) return pair_t is
  begin
    return candidate(7 downto 0);
  end function;

  function only(family : family_t) return families_t is
    variable result : families_t := no_family;
  begin
    result(family) := '1';
    return result;
  end function;

  function choice_at(origin : candidate_t; family : families_t; position : pair_t)
    return candidate_t is
    variable row    : pair_t := row_of(origin);
    variable column : pair_t := column_of(origin);
    variable digit  : pair_t := digit_of(origin);
  begin
    if family(cell_need) then
      digit := position;
    end if;
    if family(row_need) then
      column := position;
    end if;
    if family(column_need) then
      row := position;
    end if;
    if family(box_need) then
      row := hi(row_of(origin)) & hi(position);
      column := hi(column_of(origin)) & lo(position);
    end if;
    return row & column & digit;
  end function;

  function needs_with(finding : finding_t; count : natural) return families_t is
    variable result : families_t := no_family;
  begin
    for family in family_t loop
      if finding.unmet(family) = '1' and finding.counts(family) = count then
        result(family) := '1';
      end if;
    end loop;
    return result;
  end function;

  function bits_for(greatest : natural) return positive is
    variable bits : positive := 1;
  begin
    while 2 ** bits <= greatest loop
      bits := bits + 1;
    end loop;
    return bits;
  end function;
end package body;
