-- Keeps the unmet need with the fewest choices among the findings since `restart`, and of equals
-- the first. A finding counts two cycles after it comes.

library ieee;
use ieee.std_logic_1164.all;
use ieee.numeric_std.all;
use work.large_terms.all;

entity large_fewest is
  port (
    clk     : in  std_logic;
    restart : in  std_logic;
    finding : in  finding_t;
    origin  : out candidate_t;
    family  : out families_t;  -- no_family until there is a need
    count   : out count_t;
    busy    : out std_logic);
end entity;

architecture rtl of large_fewest is
  type need_t is record
    family : families_t;
    count  : count_t;
  end record;
  constant no_need : need_t := (no_family, (others => '1'));

  function need_in(found : finding_t; which : family_t) return need_t is
    variable result : need_t := no_need;
  begin
    if found.unmet(which) then
      result := (only(which), found.counts(which));
    end if;
    return result;
  end function;

  function fewer(earlier, later : need_t) return need_t is
    variable result : need_t := earlier;
  begin
    if later.count < earlier.count then
      result := later;
    end if;
    return result;
  end function;

  signal challenger        : need_t;
  signal challenger_origin : candidate_t;
begin
  busy <= or challenger.family;

  process (clk)
  begin
    if rising_edge(clk) then
      challenger <= fewer(fewer(need_in(finding, cell_need), need_in(finding, row_need)),
                          fewer(need_in(finding, column_need), need_in(finding, box_need)));
      challenger_origin <= finding.origin;
      if challenger.count < count then
        origin <= challenger_origin;
        family <= challenger.family;
        count  <= challenger.count;
      end if;
      if restart then
        challenger <= no_need;
        family     <= no_need.family;
        count      <= no_need.count;
      end if;
    end if;
  end process;
end architecture;
