-- Finds the frames in a stream of bytes, and their faults. It stores no grid: cells are passed on
-- as they come, and whether they can be trusted is known only at the frame's end.

library ieee;
use ieee.std_logic_1164.all;
use ieee.numeric_std.all;
use work.engines.all;
use work.protocol.all;

entity request_reader is
  generic (max_order : positive);
  port (
    clk, reset : in  std_logic;
    tick       : in  std_logic;
    received   : in  std_logic;   -- pulses are at least two cycles apart
    data       : in  byte_t;
    garbled    : in  std_logic;
    request    : out request_t;
    timing     : out std_logic);  -- a quiet line would lead to a report
end entity;

architecture rtl of request_reader is
  -- What the next byte is. At `at_end` and `at_silence` the frame is judged, in one cycle.
  type field_t is (
    at_header_0, at_header_1, at_header_2, at_code, at_tag, at_side, at_cell, at_sum, at_crc_high,
    at_crc_low, at_end, at_silence);

  signal field, after_cells : field_t;
  signal side, row, column  : byte_t;
  signal sum                : byte_t;
  signal crc                : crc_t;
  signal ticks_left         : natural range 0 to quiet_ticks;
  signal noisy              : boolean;
  signal unsupported        : boolean;
  signal too_great          : boolean;

  -- Or 0, if this build takes no such side.
  function order_of(length : byte_t) return order_t is
    variable order : order_t := x"0";
  begin
    for root in 3 to max_order loop
      if length = root * root then
        order := to_unsigned(root, 4);
      end if;
    end loop;
    return order;
  end function;

  function is_request(code : byte_t) return boolean is
  begin
    return code = solve_code or code = check_code or code = status_code or code = fetch_code or
           code = abort_code;
  end function;
begin
  timing      <= '1' when ticks_left /= 0 or field = at_silence else '0';
  after_cells <= at_sum when request.code = solve_code else at_crc_high;

  process (clk)
    procedure seek_header is
    begin
      field <= at_header_0;
      noisy <= true;
      crc   <= next_crc(crc_start, data);
      if garbled = '1' then
        null;
      elsif data = header_0 then
        field <= at_header_1;
      elsif field = at_header_1 and data = header_1 then
        field <= at_header_2;
      elsif field = at_header_2 and data = header_2 then
        field <= at_code;
      elsif field = at_code and is_request(data) then
        request.opened <= '1';
        request.code   <= data;
        noisy          <= false;
        field          <= at_side when data = solve_code else at_tag;
      end if;
    end procedure;

    procedure take_side is
    begin
      side          <= data;
      row           <= x"01";
      column        <= x"01";
      sum           <= x"00";
      request.order <= order_of(data);
      if order_of(data) = 0 then
        unsupported <= true;
      else
        request.sized <= '1';
      end if;
      field <= after_cells when data = 0 else at_cell;
    end procedure;

    procedure take_cell is
    begin
      request.clue <= data;
      if data > side then
        too_great <= true;
      elsif not (noisy or unsupported or too_great or garbled = '1') then
        request.put <= '1';
      end if;
      sum    <= next_sum(sum, data, row, column);
      column <= column + 1;
      if column = side then
        column <= x"01";
        row    <= row + 1;
        if row = side then
          field <= after_cells;
        end if;
      end if;
    end procedure;

    procedure take_field is
    begin
      crc   <= next_crc(crc, data);
      noisy <= noisy or garbled = '1';
      if field = at_tag then
        request.tag <= data;
        field       <= at_side when request.code = check_code else at_crc_high;
      elsif field = at_side then
        take_side;
      elsif field = at_cell then
        take_cell;
      elsif field = at_sum then
        crc   <= x"00" & (sum xor data);  -- so either check leaves 0 when it is right
        field <= at_end;
      elsif field = at_crc_high then
        field <= at_crc_low;
      else
        field <= at_end;
      end if;
    end procedure;

    procedure fail(fault : reason_t) is
    begin
      request.failed <= '1';
      request.fault  <= fault;
    end procedure;

    procedure judge is
    begin
      if noisy then
        fail(noise);
      elsif unsupported then
        fail(unsupported_order);
      elsif field = at_silence then
        fail(cut_off);
      elsif crc /= 0 then
        fail(bad_checksum);
      elsif too_great then
        fail(bad_cell);
      else
        request.closed <= '1';
      end if;
      if field = at_end and not noisy and crc = 0 and request.code /= solve_code then
        request.sound <= '1';
      end if;
    end procedure;

    procedure forget_frame is
    begin
      field       <= at_header_0;
      ticks_left  <= 0;
      noisy       <= false;
      unsupported <= false;
      too_great   <= false;
    end procedure;
  begin
    if rising_edge(clk) then
      request.opened <= '0';
      request.sized  <= '0';
      request.put    <= '0';
      request.sound  <= '0';
      request.closed <= '0';
      request.failed <= '0';

      if reset = '1' then
        forget_frame;
      elsif field = at_end or field = at_silence then
        judge;
        forget_frame;
        -- A byte that comes just too late may be the first of the next frame.
        if received = '1' then
          ticks_left <= quiet_ticks;
          seek_header;
        end if;
      elsif received = '1' then
        ticks_left <= quiet_ticks;
        if field <= at_code then
          seek_header;
        else
          take_field;
        end if;
      elsif tick = '1' and ticks_left /= 0 then
        ticks_left <= ticks_left - 1;
        if ticks_left = 1 then
          field <= at_silence;
        end if;
      end if;
    end if;
  end process;
end architecture;
