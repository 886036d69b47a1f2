-- The depth-first search. It decides what the board is asked in each cycle.
--
-- To place a candidate, it probes it, toggles it if it is still possible, and then probes each
-- rival that this has ruled out, since only their needs have lost a choice. The findings come back
-- while it goes on with the next single. They are sound though late, as only a backtrack gives
-- choices back, and that drops them. With no single left, it branches on a need with the fewest
-- choices: among those that failed lately if any is unmet, or else among all.

library ieee;
use ieee.std_logic_1164.all;
use ieee.numeric_std.all;
use work.large_terms.all;
use work.large_bits.all;

entity large_search is
  generic (max_order, trail_depth, queue_bits : positive);
  port (
    clk       : in  std_logic;
    reset     : in  std_logic;
    load      : in  std_logic;
    last      : in  nibble_t;  -- order - 1, from the cycle after `load`
    blank     : in  std_logic;
    give      : in  std_logic;
    clue      : in  candidate_t;
    start     : in  std_logic;
    resume    : in  std_logic;
    place     : out std_logic;
    placed    : out candidate_t;
    guess     : out std_logic;
    found     : out std_logic;
    exhausted : out std_logic;
    overflow  : out std_logic);
end entity;

architecture rtl of large_search is
  constant failure_bits : positive := 8;

  type state_t is (
    idle, wiping, loading,
    propagating, try_read, try_wait, try_place,
    recalling, scanning, branch_read, branch_wait, branch_list, picking,
    backtracking, undo_read, undo_write);
  signal state : state_t;

  signal probe       : candidate_t;
  signal asked       : families_t;
  signal branch      : families_t;  -- the family that the probe is a guess in, if it is one
  signal empty_cells : unsigned(bits_for(max_order ** 4) - 1 downto 0);
  signal searching   : std_logic;   -- the clues are in
  signal started     : std_logic;
  signal first_lap   : std_logic;   -- some needs have not been looked at yet
  signal failed      : std_logic;   -- this position has no solution
  signal untried     : std_logic;   -- the list of a branch has got past the choices tried before

  signal drop, flush, wipe, toggle, rivals_only, possible, settled : std_logic;
  signal choices      : std_logic_vector(4 * max_order ** 2 - 1 downto 0);
  signal unmet        : families_t;
  signal finding      : finding_t;
  signal survey_busy  : std_logic;

  signal take_single, single_ready, singles_busy : std_logic;
  signal single                                  : candidate_t;

  signal list, choice_ready, lister_busy : std_logic;
  signal listed                          : families_t;
  signal choice                          : candidate_t;

  signal new_lap, step, lapped : std_logic;
  signal swept                 : candidate_t;

  signal note, choose, failure_ready, failures_busy : std_logic;
  signal failure                                    : candidate_t;
  signal starved, failure_families                  : families_t;

  signal best               : candidate_t;
  signal best_family        : families_t;
  signal best_count         : count_t;
  signal fewest_busy        : std_logic;
  signal good_enough, heard : std_logic;

  signal remember, push, pop, trail_empty, trail_full : std_logic;
  signal top                                          : candidate_t;
  signal top_family                                   : families_t;

  function high_if(condition : boolean) return std_logic is
    variable result : std_logic := '0';
  begin
    if condition then
      result := '1';
    end if;
    return result;
  end function;
begin
  drop        <= reset or load;
  flush       <= drop or high_if(state = backtracking or state = branch_read);
  wipe        <= high_if(state = wiping);
  rivals_only <= high_if(state = try_wait);
  possible    <= and unmet;
  place       <= high_if(state = try_place) and possible;
  placed      <= probe;
  toggle      <= place or high_if(state = undo_write);

  the_board : entity work.large_board
    generic map (max_order)
    port map (
      clk => clk, last => last, probe => probe, wipe => wipe, toggle => toggle,
      rivals_only => rivals_only, choices => choices, unmet => unmet);

  the_survey : entity work.large_survey
    generic map (max_order)
    port map (
      clk => clk, flush => flush, probe => probe, asked => asked, choices => choices,
      unmet => unmet, finding => finding, busy => survey_busy);

  -- A single that turns out to be placed already, or ruled out, makes way for the next at once.
  take_single <= single_ready and (
    high_if(state = loading)
    or (high_if(state = propagating) and not lister_busy)
    or (high_if(state = try_place) and searching and not possible and not failed));

  the_singles : entity work.large_singles
    generic map (queue_bits)
    port map (
      clk => clk, flush => flush, give => give, clue => clue, finding => finding,
      pop => take_single, ready => single_ready, single => single, busy => singles_busy);

  list   <= (place and searching) or high_if(state = branch_list);
  listed <= branch when state = branch_list else every_family;

  the_lister : entity work.large_lister
    generic map (max_order)
    port map (
      clk => clk, flush => flush, take => list, origin => probe, wanted => listed,
      choices => choices, ready => choice_ready, choice => choice, busy => lister_busy);

  new_lap <= high_if(state = loading or state = recalling);
  step    <= not lapped and (
    (high_if(state = propagating) and first_lap and not lister_busy and not single_ready)
    or (high_if(state = scanning) and not good_enough));

  the_sweep : entity work.large_sweep
    port map (
      clk => clk, rewind => drop, last => last, new_lap => new_lap, step => step, probe => swept,
      lapped => lapped);

  starved <= needs_with(finding, 0);
  note    <= (or starved) and not failed and not flush;
  settled <= not (lister_busy or singles_busy or survey_busy or first_lap);
  choose  <= high_if(state = propagating) and settled;

  the_failures : entity work.large_failures
    generic map (failure_bits)
    port map (
      clk => clk, forget => drop, note => note, failed_origin => finding.origin,
      failed_families => starved, replay => choose, ready => failure_ready, origin => failure,
      families => failure_families, busy => failures_busy);

  -- Singles leave no need with fewer than two choices, so the first with two will do.
  good_enough <= best_count ?<= 2;
  heard       <= not (survey_busy or fewest_busy);

  the_fewest : entity work.large_fewest
    port map (
      clk => clk, restart => choose, finding => finding, origin => best, family => best_family,
      count => best_count, busy => fewest_busy);

  -- What is placed before the first guess is never taken back.
  remember <= place and ((or branch) or not trail_empty);
  push     <= remember and not trail_full;
  pop      <= (high_if(state = backtracking) and not trail_empty)
              or (high_if(state = undo_write) and not (or branch));

  the_trail : entity work.large_trail
    generic map (trail_depth)
    port map (
      clk => clk, clear => drop, push => push, placed => probe, family => branch, pop => pop,
      top => top, top_family => top_family, empty => trail_empty, full => trail_full);

  process (clk)
    variable pair : pair_t;

    procedure branch_on_best is
    begin
      probe   <= best;
      branch  <= best_family;
      untried <= '1';
      guess   <= best_count ?>= 2;
      state   <= branch_read;
    end procedure;
  begin
    if rising_edge(clk) then
      asked     <= no_family;
      guess     <= '0';
      found     <= '0';
      exhausted <= '0';
      overflow  <= '0';
      started   <= started or start;
      failed    <= (failed or note) and not flush;
      first_lap <= first_lap and not (lapped and searching);

      if blank = '1' or state = undo_write then
        empty_cells <= empty_cells + 1;
      elsif place and searching then
        empty_cells <= empty_cells - 1;
      end if;

      if take_single then
        probe  <= single;
        branch <= no_family;
      elsif step then
        probe <= swept;
        asked <= every_family;
      elsif pop then
        probe  <= top;
        branch <= top_family;
      end if;

      if state = idle then
        if resume then
          state <= backtracking;
        end if;

      elsif state = wiping then
        -- With the column's figures swapped, the box runs through every pair too.
        pair := next_pair(row_of(probe), last);
        probe <= pair & lo(pair) & hi(pair) & pair;
        if row_of(probe) = last & last then
          state <= loading;
        end if;

      elsif state = loading then
        if take_single then
          state <= try_read;
        elsif started and not singles_busy then
          searching <= '1';
          state     <= propagating;
        end if;

      elsif state = propagating then
        if choice_ready then
          probe <= choice;
          asked <= every_family;
        end if;
        if failed then
          state <= backtracking;
        elsif empty_cells = 0 then
          found <= '1';
          state <= idle;
        elsif take_single then
          state <= try_read;
        elsif choose then
          state <= recalling;
        end if;

      elsif state = try_read then
        state <= try_wait;

      elsif state = try_wait then
        state <= try_place;

      elsif state = try_place then
        if not searching then
          failed <= failed or not possible;
          state  <= loading;
        elsif remember and trail_full then
          overflow <= '1';
          state    <= idle;
        elsif take_single then
          state <= try_read;
        else
          state <= propagating;
        end if;

      elsif state = recalling then
        if good_enough then
          branch_on_best;
        elsif failure_ready then
          probe <= failure;
          asked <= failure_families;
        elsif heard and not failures_busy then
          if or best_family then
            branch_on_best;
          else
            state <= scanning;
          end if;
        end if;

      elsif state = scanning then
        if good_enough or (lapped and heard) then
          branch_on_best;
        end if;

      elsif state = branch_read then
        state <= branch_wait;

      elsif state = branch_wait then
        state <= branch_list;

      elsif state = branch_list then
        state <= picking;

      elsif state = picking then
        if choice_ready and untried then
          probe <= choice;
          state <= try_read;
        elsif choice_ready then
          untried <= choice ?= probe;
        elsif not lister_busy then
          state <= backtracking;
        end if;

      elsif state = backtracking then
        if trail_empty then
          exhausted <= '1';
          state     <= idle;
        else
          state <= undo_read;
        end if;

      elsif state = undo_read then
        state <= undo_write;

      else
        untried <= '0';
        if or branch then
          state <= branch_read;
        else
          state <= undo_read;
        end if;
      end if;

      if drop then
        state       <= idle when reset else wiping;
        probe       <= (others => '0');
        asked       <= no_family;
        empty_cells <= (others => '0');
        searching   <= '0';
        started     <= '0';
        first_lap   <= '1';
        failed      <= '0';
        guess       <= '0';
        found       <= '0';
        exhausted   <= '0';
        overflow    <= '0';
      end if;
    end if;
  end process;
end architecture;
