-- The position, and the choices that it leaves. Order 15's candidates would not fit on the chip, so
-- they are not stored. Nine tables say which needs are unmet, each need from every side that asks
-- for it, and the choices of any need are then the intersection of three sets.
--
-- Two cycles after `probe`, `choices` and `unmet` describe its four needs. A probe can come in
-- every cycle. The candidate is possible exactly if all four are unmet.

library ieee;
use ieee.std_logic_1164.all;
use ieee.numeric_std.all;
use work.large_terms.all;
use work.large_bits.all;

entity large_board is
  generic (max_order : positive);
  port (
    clk         : in  std_logic;
    last        : in  nibble_t;
    probe       : in  candidate_t;
    -- Empties the probe's row, column, box and digit.
    wipe        : in  std_logic;
    -- Places the probe or takes it back. The probe must be that of the cycle before.
    toggle      : in  std_logic;
    -- A cycle after a probe: give just the other candidates that it rules out, each once.
    rivals_only : in  std_logic;
    choices     : out std_logic_vector(4 * max_order ** 2 - 1 downto 0);  -- a set for each family
    unmet       : out families_t);
end entity;

architecture rtl of large_board is
  subtype slice_t is std_logic_vector(max_order - 1 downto 0);
  subtype set_t is std_logic_vector(max_order ** 2 - 1 downto 0);
  constant everything : slice_t := (others => '1');

  signal in_use : slice_t;
  -- The figures of the last cycle's probe, one-hot.
  signal band, row_in_band, stack, column_in_stack, digit_hi, digit_lo : slice_t;
  signal this_row, this_column, this_box, this_place, this_digit : set_t;

  signal write                                   : std_logic;
  signal row, column, box, digit                 : pair_t;
  signal row_digits, column_digits, box_digits   : set_t;  -- the digits that a house lacks
  signal row_cells, column_cells, box_cells      : set_t;  -- its empty cells
  signal digit_rows, digit_columns, digit_boxes  : set_t;  -- the houses that lack a digit

  signal next_choices : std_logic_vector(choices'range);
  signal next_unmet   : families_t;
begin
  process (all)
  begin
    for i in slice_t'range loop
      in_use(i) <= last ?>= to_unsigned(i, nibble_t'length);
    end loop;
  end process;

  row    <= row_of(probe);
  column <= column_of(probe);
  box    <= box_of(probe);
  digit  <= digit_of(probe);
  write  <= wipe or toggle;

  process (clk)
  begin
    if rising_edge(clk) then
      band            <= one_hot(hi(row), max_order);
      row_in_band     <= one_hot(lo(row), max_order);
      stack           <= one_hot(hi(column), max_order);
      column_in_stack <= one_hot(lo(column), max_order);
      digit_hi        <= one_hot(hi(digit), max_order);
      digit_lo        <= one_hot(lo(digit), max_order);
      choices         <= next_choices;
      unmet           <= next_unmet;
    end if;
  end process;

  -- A wipe flips every pair of this order into an empty set.
  process (all)
    variable all_pairs : slice_t;
    function flips(his, los, wiped : slice_t; wiping : std_logic) return set_t is
    begin
      return crossed(gated(his, not wiping) or wiped, gated(los, not wiping) or wiped);
    end function;
  begin
    all_pairs := gated(in_use, wipe);
    this_row    <= flips(band, row_in_band, all_pairs, wipe);
    this_column <= flips(stack, column_in_stack, all_pairs, wipe);
    this_box    <= flips(band, stack, all_pairs, wipe);
    this_place  <= flips(row_in_band, column_in_stack, all_pairs, wipe);
    this_digit  <= flips(digit_hi, digit_lo, all_pairs, wipe);
  end process;

  digits_by_row : entity work.large_sets
    generic map (max_order) port map (clk, row, write, wipe, this_digit, row_digits);
  digits_by_column : entity work.large_sets
    generic map (max_order) port map (clk, column, write, wipe, this_digit, column_digits);
  digits_by_box : entity work.large_sets
    generic map (max_order) port map (clk, box, write, wipe, this_digit, box_digits);
  cells_by_row : entity work.large_sets
    generic map (max_order) port map (clk, row, write, wipe, this_column, row_cells);
  cells_by_column : entity work.large_sets
    generic map (max_order) port map (clk, column, write, wipe, this_row, column_cells);
  cells_by_box : entity work.large_sets
    generic map (max_order) port map (clk, box, write, wipe, this_place, box_cells);
  rows_by_digit : entity work.large_sets
    generic map (max_order) port map (clk, digit, write, wipe, this_row, digit_rows);
  columns_by_digit : entity work.large_sets
    generic map (max_order) port map (clk, digit, write, wipe, this_column, digit_columns);
  boxes_by_digit : entity work.large_sets
    generic map (max_order) port map (clk, digit, write, wipe, this_box, digit_boxes);

  process (all)
    -- Those of the probe's band and stack that lack its digit.
    variable band_rows, band_boxes, stack_columns, stack_boxes : slice_t;
    variable of_cell, of_row, of_column, of_box : set_t;
  begin
    band_rows     := merged(digit_rows, band);
    band_boxes    := merged(digit_boxes, band);
    stack_columns := merged(digit_columns, stack);
    stack_boxes   := touching(digit_boxes, stack);

    next_unmet(cell_need)   <= or (merged(row_cells, stack) and column_in_stack);
    next_unmet(row_need)    <= or (band_rows and row_in_band);
    next_unmet(column_need) <= or (stack_columns and column_in_stack);
    next_unmet(box_need)    <= or (band_boxes and stack);

    -- Of the rivals, the box gives all that are inside it, and the lines give those outside.
    band_boxes  := band_boxes and not gated(stack, rivals_only);
    stack_boxes := stack_boxes and not gated(band, rivals_only);

    of_cell   := row_digits and column_digits and box_digits
                 and not gated(this_digit, rivals_only);
    of_row    := row_cells and digit_columns and crossed(band_boxes, everything);
    of_column := column_cells and digit_rows and crossed(stack_boxes, everything);
    of_box    := box_cells and crossed(band_rows, stack_columns)
                 and not gated(this_place, rivals_only);
    next_choices <= of_box & of_column & of_row & of_cell;
  end process;
end architecture;
