-- The whole solver between its serial pins, with either engine or both.

library ieee;
use ieee.std_logic_1164.all;
use ieee.numeric_std.all;
use work.engines.all;
use work.protocol.all;

entity circuit is
  generic (
    with_fast   : boolean  := true;
    large_order : natural  := 0;    -- the block-RAM engine's greatest order; 0 leaves it out
    clock_hz    : positive := 50_000_000;
    divider     : positive := 434); -- cycles a bit
  port (
    clk     : in  std_logic;
    reset   : in  std_logic;   -- synchronous; high for two cycles or more at power-up
    tick    : in  std_logic;   -- pulse, `ticks_per_second` times a second
    rx      : in  std_logic;
    tx      : out std_logic;
    working : out std_logic;   -- it is searching or replying
    timing  : out std_logic);  -- ticks matter, since a frame or noise is waiting for its end
end entity;

architecture rtl of circuit is
  constant max_order : positive      := maximum(3, large_order);
  constant silent    : from_engine_t := (digit => x"00", others => '0');

  signal received, garbled, offered, ready : std_logic;
  signal fetch, grid_due, writing          : std_logic;
  signal byte_in, byte_out                 : byte_t;
  signal request                           : request_t;
  signal replies                           : replies_t;
  signal progress                          : progress_t;
  signal chosen                            : engine_t;
  signal command, to_fast, to_large        : to_engine_t;
  signal answer, from_fast, from_large     : from_engine_t;

  function only_if(meant : boolean; given : to_engine_t) return to_engine_t is
    variable passed : to_engine_t := given;
  begin
    if not meant then
      passed.load   := '0';
      passed.put    := '0';
      passed.start  := '0';
      passed.resume := '0';
      passed.fetch  := '0';
    end if;
    return passed;
  end function;
begin
  assert large_order <= 15 and (large_order >= 3 or (large_order = 0 and with_fast))
    report "large_order must be 3 to 15, or 0 beside the fast engine" severity failure;
  assert 9 * divider >= put_gap
    report "the engines cannot take cells that fast" severity failure;

  receiver : entity work.uart_receiver
    generic map (divider)
    port map (clk, reset, rx, received, byte_in, garbled);

  reader : entity work.request_reader
    generic map (max_order)
    port map (clk, reset, tick, received, byte_in, garbled, request, timing);

  control : entity work.controller
    generic map (with_fast)
    port map (clk, reset, request, command, answer, chosen, fetch, grid_due, replies, progress);

  writer : entity work.reply_writer
    generic map (max_order, clock_hz)
    port map (
      clk, reset, replies, progress, grid_due, writing, fetch, answer.fetched, answer.digit,
      offered, byte_out, ready);

  transmitter : entity work.uart_transmitter
    generic map (divider)
    port map (clk, reset, offered, byte_out, ready, tx);

  to_fast  <= only_if(chosen = fast, command);
  to_large <= only_if(chosen = block_ram, command);
  answer   <= from_fast when large_order = 0 or (with_fast and chosen = fast) else from_large;
  working  <= '1' when progress.state = searching else writing or not ready;

  fast_part : if with_fast generate
    engine : fast_engine port map (clk, to_fast, from_fast);
  else generate
    from_fast <= silent;
  end generate;

  large_part : if large_order /= 0 generate
    engine : large_engine generic map (large_order) port map (clk, to_large, from_large);
  else generate
    from_large <= silent;
  end generate;
end architecture;
