-- What the block-RAM engine's benches share: a clock, seeded dice, and plain numbers for its terms.

library ieee;
use ieee.std_logic_1164.all;
use ieee.numeric_std.all;
use ieee.math_real.all;
use work.large_terms.all;

package large_testing is
  -- One rising edge. The outputs have settled when it returns.
  procedure tick(signal clk : out std_logic; cycles : natural := 1);
  procedure pulse(signal clk, wire : out std_logic);

  impure function below(bound : positive) return natural;
  impure function chance(percent : natural) return std_logic;
  impure function random_bits(width : positive; percent : natural := 50) return std_logic_vector;
  impure function random_candidate return candidate_t;
  impure function random_finding(greatest_count : natural) return finding_t;

  function pair(number, order : natural) return pair_t;
  function number(of_pair : pair_t; order : natural) return natural;
  function candidate(row, column, digit, order : natural) return candidate_t;
  function ones(bits : std_logic_vector) return natural;

  -- The candidate whose need in `family` is that of `origin`, at `position`.
  function plain_choice(origin : candidate_t; family : family_t; position : pair_t)
    return candidate_t;
end package;

package body large_testing is
  type dice_t is protected
    impure function roll return real;
  end protected;

  type dice_t is protected body
    variable seed_1, seed_2 : positive := 2009;
    impure function roll return real is
      variable result : real;
    begin
      uniform(seed_1, seed_2, result);
      return result;
    end function;
  end protected body;

  shared variable dice : dice_t;

  procedure tick(signal clk : out std_logic; cycles : natural := 1) is
  begin
    for i in 1 to cycles loop
      clk <= '0';
      wait for 10 ns;
      clk <= '1';
      wait for 10 ns;
    end loop;
  end procedure;

  procedure pulse(signal clk, wire : out std_logic) is
  begin
    wire <= '1';
    tick(clk);
    wire <= '0';
  end procedure;

  impure function below(bound : positive) return natural is
  begin
    return natural(floor(dice.roll * real(bound)));
  end function;

  impure function chance(percent : natural) return std_logic is
  begin
    if below(100) < percent then
      return '1';
    end if;
    return '0';
  end function;

  impure function random_bits(width : positive; percent : natural := 50) return std_logic_vector is
    variable result : std_logic_vector(width - 1 downto 0);
  begin
    for i in result'range loop
      result(i) := chance(percent);
    end loop;
    return result;
  end function;

  impure function random_candidate return candidate_t is
  begin
    return unsigned(random_bits(candidate_t'length));
  end function;

  impure function random_finding(greatest_count : natural) return finding_t is
    variable result : finding_t;
  begin
    result.origin := random_candidate;
    result.unmet  := random_bits(families_t'length);
    for family in family_t loop
      result.counts(family)    := to_unsigned(below(greatest_count + 1), count_t'length);
      result.positions(family) := unsigned(random_bits(pair_t'length));
    end loop;
    return result;
  end function;

  function pair(number, order : natural) return pair_t is
  begin
    return to_unsigned(number / order * 16 + number mod order, pair_t'length);
  end function;

  function number(of_pair : pair_t; order : natural) return natural is
  begin
    return to_integer(of_pair) / 16 * order + to_integer(of_pair) mod 16;
  end function;

  function candidate(row, column, digit, order : natural) return candidate_t is
  begin
    return pair(row, order) & pair(column, order) & pair(digit, order);
  end function;

  function ones(bits : std_logic_vector) return natural is
    variable count : natural := 0;
  begin
    for i in bits'range loop
      count := count + 1 when bits(i) = '1';
    end loop;
    return count;
  end function;

  function plain_choice(origin : candidate_t; family : family_t; position : pair_t)
    return candidate_t is
    variable result : candidate_t := origin;
  begin
    case family is
      when cell_need   => result(7 downto 0) := position;
      when row_need    => result(15 downto 8) := position;
      when column_need => result(23 downto 16) := position;
      when box_need =>
        result(19 downto 16) := position(7 downto 4);
        result(11 downto 8)  := position(3 downto 0);
    end case;
    return result;
  end function;
end package body;
