-- Keeps the replies that are due, and sends them one whole frame at a time, grids first. It reads
-- a grid from the engine as it goes. FPT'09 puts the sum before the cells, so that grid is read
-- twice.

library ieee;
use ieee.std_logic_1164.all;
use ieee.numeric_std.all;
use work.engines.all;
use work.protocol.all;

entity reply_writer is
  generic (
    max_order : positive;
    clock_hz  : positive);
  port (
    clk, reset : in  std_logic;
    replies    : in  replies_t;
    progress   : in  progress_t;  -- its order and verdict hold while `grid_due` is high
    grid_due   : out std_logic;   -- a grid is due or being sent, from the cycle of its pulse
    writing    : out std_logic;   -- so is any reply
    fetch      : out std_logic;
    fetched    : in  std_logic;
    digit      : in  byte_t;
    offered    : out std_logic;
    data       : out byte_t;
    ready      : in  std_logic);
end entity;

architecture rtl of reply_writer is
  type frame_t is (solution_frame, grid_frame, report_frame);
  type part_t is (idle, summing, head, fetching, cell_byte, counts, crc_high, crc_low);

  constant rate : unsigned(31 downto 0) := to_unsigned(clock_hz, 32);

  signal due               : replies_t;
  signal frame             : frame_t;
  signal part              : part_t;
  signal offset            : natural range 0 to 28;
  signal reason            : reason_t;
  signal told              : progress_t;  -- as it was when the frame began
  signal side, row, column : byte_t;
  signal sum, last_digit   : byte_t;
  signal crc               : crc_t;
  signal head_byte         : byte_t;

  -- These, `data` and `offered` are a cycle behind, to keep the paths short.
  signal head_ends, row_ends, last_row : boolean;

  function to_byte(number : natural) return byte_t is
  begin
    return to_unsigned(number, 8);
  end function;

  -- A host that has lost the thread waits for `aborted`, so nothing may follow that.
  function first_of(reports : reasons_t) return reason_t is
    variable first : reason_t := aborted;
  begin
    if reports(status) = '1' then
      first := status;
    end if;
    for other in reason_t'high downto unique loop
      if other /= aborted and reports(other) = '1' then
        first := other;
      end if;
    end loop;
    return first;
  end function;

  function any(reports : reasons_t) return std_logic is
    variable found : std_logic := '0';
  begin
    for each in reason_t loop
      found := found or reports(each);
    end loop;
    return found;
  end function;
begin
  grid_due <= replies.solution or replies.grid or due.solution or due.grid;
  writing  <= '1' when part /= idle else grid_due or any(replies.reports) or any(due.reports);

  head_byte <=
    header_0                             when offset = 0 else
    header_1                             when offset = 1 else
    header_2                             when offset = 2 else
    solve_code                           when frame = solution_frame and offset = 3 else
    sum                                  when frame = solution_frame and offset = 4 else
    grid_code                            when frame = grid_frame and offset = 3 else
    told.tag                             when frame = grid_frame and offset = 4 else
    side                                 when frame = solution_frame else
    side                                 when frame = grid_frame and offset = 6 else
    x"02"                                when frame = grid_frame and told.verdict = multiple else
    x"01"                                when frame = grid_frame else
    report_code                          when offset = 3 else
    to_byte(reason_t'pos(reason))        when offset = 4 else
    told.tag                             when offset = 5 else
    to_byte(state_t'pos(told.state))     when offset = 6 else
    to_byte(verdict_t'pos(told.verdict)) when offset = 7 else
    x"0" & told.order                    when offset = 8 else
    to_byte(engine_t'pos(told.engine))   when offset = 9 else
    x"03"                                when offset = 10 else
    to_byte(max_order)                   when offset = 11 else
    rate(31 downto 24)                   when offset = 12 else
    rate(23 downto 16)                   when offset = 13 else
    rate(15 downto 8)                    when offset = 14 else
    rate(7 downto 0);

  process (clk)
    procedure begin_frame is
    begin
      told   <= progress;
      side   <= side_of(progress.order);
      offset <= 0;
      row    <= x"01";
      column <= x"01";
      sum    <= x"00";
      if due.solution = '1' then
        frame <= solution_frame;
        part  <= summing;
        fetch <= '1';
      elsif due.grid = '1' then
        frame <= grid_frame;
        part  <= head;
      elsif any(due.reports) = '1' then
        frame  <= report_frame;
        part   <= head;
        reason <= first_of(due.reports);
        for each in reason_t loop
          if each = first_of(due.reports) then
            due.reports(each) <= '0';
          end if;
        end loop;
      end if;
    end procedure;

    procedure prepare_byte is
    begin
      offered   <= '0' when part = idle or part = summing or part = fetching else '1';
      data      <= head_byte                 when part = head else
                   last_digit                when part = cell_byte else
                   told.cycles(47 downto 40) when part = counts else
                   crc(15 downto 8);  -- which the CRC's own first byte shifts its second into
      head_ends <= offset = 5 when frame = solution_frame else
                   offset = 6 when frame = grid_frame else
                   offset = 15;
      row_ends  <= column = side;
      last_row  <= row = side;
    end procedure;

    procedure next_cell(within, beyond : part_t) is
    begin
      if row_ends and last_row then
        row    <= x"01";
        column <= x"01";
        part   <= beyond;
      else
        row    <= row + 1 when row_ends else row;
        column <= x"01" when row_ends else column + 1;
        part   <= within;
        fetch  <= '1';
      end if;
    end procedure;

    procedure next_byte is
    begin
      crc <= crc_start when part = head and offset < 3 else next_crc(crc, data);
      if part = head then
        offset <= offset + 1;
        if head_ends and frame = report_frame then
          part <= counts;
        elsif head_ends then
          part  <= fetching;
          fetch <= '1';
        end if;
      elsif part = cell_byte and frame = solution_frame then
        next_cell(fetching, idle);
        if row_ends and last_row then
          due.solution <= '0';
        end if;
      elsif part = cell_byte then
        next_cell(fetching, crc_high);
      elsif part = counts then
        told.cycles  <= told.cycles(39 downto 0) & told.guesses(47 downto 40);
        told.guesses <= told.guesses(39 downto 0) & x"00";
        offset       <= offset + 1;
        if offset = 27 then
          part <= crc_high;
        end if;
      elsif part = crc_high then
        part <= crc_low;
      else
        part <= idle;
        if frame = grid_frame then
          due.grid <= '0';
        end if;
      end if;
    end procedure;
  begin
    if rising_edge(clk) then
      fetch <= '0';
      prepare_byte;
      if part = idle then
        begin_frame;
      elsif offered = '1' then
        if ready = '1' then
          offered <= '0';
          next_byte;
        end if;
      elsif fetched = '1' and part = summing then
        sum <= next_sum(sum, digit, row, column);
        next_cell(summing, head);
      elsif fetched = '1' then
        last_digit <= digit;
        part       <= cell_byte;
      end if;

      if replies.solution = '1' then
        due.solution <= '1';
      end if;
      if replies.grid = '1' then
        due.grid <= '1';
      end if;
      for each in reason_t loop
        if replies.reports(each) = '1' then
          due.reports(each) <= '1';
        end if;
      end loop;

      if reset = '1' then
        part    <= idle;
        offered <= '0';
        fetch   <= '0';
        due     <= ('0', '0', (others => '0'));
      end if;
    end if;
  end process;
end architecture;
