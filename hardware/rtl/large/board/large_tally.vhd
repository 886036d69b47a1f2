-- Counts a set, and finds its member if it has just one. It takes a set in every cycle, and answers
-- two cycles later.

library ieee;
use ieee.std_logic_1164.all;
use ieee.numeric_std.all;
use work.large_terms.all;
use work.large_bits.all;

entity large_tally is
  generic (max_order : positive);
  port (
    clk      : in  std_logic;
    members  : in  std_logic_vector(max_order ** 2 - 1 downto 0);
    count    : out count_t;
    position : out pair_t);
end entity;

architecture rtl of large_tally is
  subtype slice_t is std_logic_vector(max_order - 1 downto 0);
  constant everything : slice_t := (others => '1');

  -- A number for each lo, bit-sliced: plane k has the bits of weight 2**k.
  type planes_t is array (nibble_t'range) of slice_t;

  -- Adds up `slices` slices from `first`, by a tree of adders that take one slice as their carry.
  function summed(bits : std_logic_vector; first, slices : natural) return planes_t is
    constant half          : natural := slices / 2;
    variable lower, upper  : planes_t;
    variable carry, differ : slice_t;
    variable result        : planes_t := (others => (others => '0'));
  begin
    if slices > 0 then
      carry := slice(bits, first, max_order);
      lower := summed(bits, first + 1, half);
      upper := summed(bits, first + 1 + half, slices - 1 - half);
      for k in 0 to bits_for(slices) - 1 loop
        differ := lower(k) xor upper(k);
        result(k) := differ xor carry;
        carry := (lower(k) and upper(k)) or (differ and carry);
      end loop;
    end if;
    return result;
  end function;

  -- Adds up `numbers` of the planes' numbers from `first`.
  function total(planes : planes_t; first, numbers : natural) return count_t is
    constant half   : natural := numbers / 2;
    variable result : count_t := (others => '0');
  begin
    if numbers > 1 then
      result := total(planes, first, half) + total(planes, first + half, numbers - half);
    else
      for k in planes_t'range loop
        result(k) := planes(k)(first);
      end loop;
    end if;
    return result;
  end function;

  signal per_lo, next_per_lo     : planes_t;
  signal occupied, next_occupied : slice_t;
  signal next_count              : count_t;
  signal next_position           : pair_t;
begin
  next_per_lo   <= summed(members, 0, max_order);
  next_occupied <= touching(members, everything);
  next_count    <= total(per_lo, 0, max_order);
  next_position <= index_of(occupied) & index_of(per_lo(0));

  process (clk)
  begin
    if rising_edge(clk) then
      per_lo   <= next_per_lo;
      occupied <= next_occupied;
      count    <= next_count;
      position <= next_position;
    end if;
  end process;
end architecture;
