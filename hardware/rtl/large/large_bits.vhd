-- Sets of pairs as bit vectors. A set is n slices of n bits, where n is max_order, and the pair
-- (hi, lo) is bit lo of slice hi. A smaller order leaves the other bits at 0.
--
-- These work on whole slices, not on bits: the logic is the same, and it simulates much faster.

library ieee;
use ieee.std_logic_1164.all;
use ieee.numeric_std.all;
use work.large_terms.all;

package large_bits is
  function slice(bits : std_logic_vector; index : natural; width : positive)
    return std_logic_vector;

  -- `bits` if `enable` is high, or else zeros.
  function gated(bits : std_logic_vector; enable : std_logic) return std_logic_vector;

  function one_hot(index : nibble_t; width : positive) return std_logic_vector;

  -- The inverse of one_hot.
  function index_of(bits : std_logic_vector) return nibble_t;

  -- The lowest bit that is set, alone.
  function lowest(bits : std_logic_vector) return std_logic_vector;

  -- The set of the pairs whose hi is in `his` and whose lo is in `los`.
  function crossed(his, los : std_logic_vector) return std_logic_vector;

  -- The union of the slices that `which` names.
  function merged(bits, which : std_logic_vector) return std_logic_vector;

  -- A bit for each slice: whether it has a bit in common with `mask`.
  function touching(bits, mask : std_logic_vector) return std_logic_vector;
end package;

package body large_bits is
  function slice(bits : std_logic_vector; index : natural; width : positive)
    return std_logic_vector is
    constant whole  : std_logic_vector(bits'length - 1 downto 0) := bits;
    constant result : std_logic_vector(width - 1 downto 0) :=
      whole((index + 1) * width - 1 downto index * width);
  begin
    return result;
  end function;

  function gated(bits : std_logic_vector; enable : std_logic) return std_logic_vector is
    variable result : std_logic_vector(bits'length - 1 downto 0) := (others => '0');
  begin
    if enable then
      result := bits;
    end if;
    return result;
  end function;

  function one_hot(index : nibble_t; width : positive) return std_logic_vector is
    variable result : std_logic_vector(width - 1 downto 0);
  begin
    for i in result'range loop
      result(i) := index ?= to_unsigned(i, nibble_t'length);
    end loop;
    return result;
  end function;

  function index_of(bits : std_logic_vector) return nibble_t is
    type masks_t is array (nibble_t'range) of std_logic_vector(15 downto 0);
    constant masks  : masks_t := (x"FF00", x"F0F0", x"CCCC", x"AAAA");
    variable result : nibble_t;
  begin
    for i in result'range loop
      result(i) := or (bits and masks(i)(bits'length - 1 downto 0));
    end loop;
    return result;
  end function;

  function lowest(bits : std_logic_vector) return std_logic_vector is
    variable above : unsigned(bits'length - 1 downto 0) := shift_left(unsigned(bits), 1);
  begin
    for step in 0 to bits_for(bits'length - 1) - 1 loop
      above := above or shift_left(above, 2 ** step);
    end loop;
    return not std_logic_vector(above) and bits;
  end function;

  function crossed(his, los : std_logic_vector) return std_logic_vector is
    constant width  : positive := los'length;
    constant wanted : std_logic_vector(his'length - 1 downto 0) := his;
    variable result : std_logic_vector(his'length * width - 1 downto 0);
  begin
    for i in wanted'range loop
      result((i + 1) * width - 1 downto i * width) := gated(los, wanted(i));
    end loop;
    return result;
  end function;

  function merged(bits, which : std_logic_vector) return std_logic_vector is
    constant width  : positive := bits'length / which'length;
    constant wanted : std_logic_vector(which'length - 1 downto 0) := which;
    variable result : std_logic_vector(width - 1 downto 0) := (others => '0');
  begin
    for i in wanted'range loop
      result := result or gated(slice(bits, i, width), wanted(i));
    end loop;
    return result;
  end function;

  function touching(bits, mask : std_logic_vector) return std_logic_vector is
    variable result : std_logic_vector(bits'length / mask'length - 1 downto 0);
  begin
    for i in result'range loop
      result(i) := or (slice(bits, i, mask'length) and mask);
    end loop;
    return result;
  end function;
end package body;
