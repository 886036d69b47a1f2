-- The choices, rivals and unmet needs of random probes equal those worked out from a plain grid,
-- as candidates are placed and taken back, at the greatest order and below it.

library ieee;
use ieee.std_logic_1164.all;
use ieee.numeric_std.all;
use work.large_terms.all;
use work.large_testing.all;

entity large_board_tb is
end entity;

architecture bench of large_board_tb is
  constant max_order : positive := 5;
  signal clk, wipe, toggle, rivals_only : std_logic := '0';
  signal last                           : nibble_t;
  signal probe                          : candidate_t;
  signal choices                        : std_logic_vector(4 * max_order ** 2 - 1 downto 0);
  signal unmet                          : families_t;
begin
  board : entity work.large_board
    generic map (max_order) port map (clk, last, probe, wipe, toggle, rivals_only, choices, unmet);

  process
    constant empty : integer := -1;
    type grid_t is array (0 to max_order ** 2 - 1, 0 to max_order ** 2 - 1) of integer;
    variable grid               : grid_t;
    variable order              : positive;
    variable row, column, digit : natural;

    impure function plain_unmet(asked : candidate_t) return families_t is
      constant r      : natural := number(asked(23 downto 16), order);
      constant c      : natural := number(asked(15 downto 8), order);
      constant d      : natural := number(asked(7 downto 0), order);
      variable result : families_t := every_family;
    begin
      result(cell_need) := '0' when grid(r, c) /= empty;
      for i in 0 to order ** 2 - 1 loop
        result(row_need) := '0' when grid(r, i) = d;
        result(column_need) := '0' when grid(i, c) = d;
        result(box_need) := '0'
          when grid(r - r mod order + i / order, c - c mod order + i mod order) = d;
      end loop;
      return result;
    end function;

    procedure check_choices(family : family_t) is
      variable expected : std_logic_vector(max_order ** 2 - 1 downto 0) := (others => '0');
      variable choice   : candidate_t;
      variable left_out : boolean;
    begin
      for position in 0 to order ** 2 - 1 loop
        choice := plain_choice(probe, family, pair(position, order));
        left_out := box_of(choice) = box_of(probe) when family = row_need or family = column_need
                    else choice = probe;
        if plain_unmet(choice) = every_family and not (rivals_only = '1' and left_out) then
          expected(number(pair(position, order), max_order)) := '1';
        end if;
      end loop;
      assert choices((family + 1) * expected'length - 1 downto family * expected'length) = expected
        report "the choices of family " & to_string(family);
    end procedure;
  begin
    for this_order in max_order downto 3 loop
      order := this_order;
      grid  := (others => (others => empty));
      last <= to_unsigned(order - 1, 4);
      for i in 0 to order ** 2 - 1 loop
        probe <= candidate(i, i mod order * order + i / order, i, order);
        pulse(clk, wipe);
      end loop;

      for i in 1 to 2 * order ** 4 loop
        row    := below(order ** 2);
        column := below(order ** 2);
        digit  := below(order ** 2);
        digit  := grid(row, column) when grid(row, column) /= empty and below(4) = 0;
        probe       <= candidate(row, column, digit, order);
        rivals_only <= chance(50);
        tick(clk, 2);
        assert unmet = plain_unmet(probe) report "the unmet needs";
        for family in family_t loop
          if unmet(family) = '1' and below(order) < 2 then
            check_choices(family);
          end if;
        end loop;
        if unmet = every_family or grid(row, column) = digit then
          grid(row, column) := digit when grid(row, column) = empty else empty;
          pulse(clk, toggle);
        end if;
      end loop;
    end loop;
    std.env.finish;
  end process;
end architecture;
