library ieee;
use ieee.std_logic_1164.all;
use ieee.numeric_std.all;
use work.engines.all;
use work.host.all;

entity uart_receiver_tb is
end entity;

architecture test of uart_receiver_tb is
  constant divider  : positive := 25;
  constant bit_time : time     := divider * 20 ns;

  signal clk               : std_logic := '0';
  signal reset, rx         : std_logic := '1';
  signal received, garbled : std_logic;
  signal data              : byte_t;
  signal count, latest     : natural   := 0;
begin
  clk <= not clk after 10 ns;

  receiver : entity work.uart_receiver
    generic map (divider)
    port map (clk, reset, rx, received, data, garbled);

  process (clk)
  begin
    if rising_edge(clk) and received = '1' then
      count  <= count + 1;
      latest <= to_integer(garbled & data);
    end if;
  end process;

  process
    procedure try(byte : natural; percent : positive := 100) is
      constant before : natural := count;
    begin
      send_serial(rx, bit_time * percent / 100, (0 => byte));
      if count = before then
        wait on count for bit_time / 4;
      end if;
      assert count = before + 1 and latest = byte report "byte " & to_string(byte) & " was lost";
    end procedure;
  begin
    wait_cycles(clk, 2);
    reset <= '0';
    wait_cycles(clk, 2);

    for byte in 0 to 255 loop
      try(byte, percent => 97 + 3 * (byte mod 3));
    end loop;

    rx <= '0', '1' after bit_time / 3;
    wait for 12 * bit_time;
    assert count = 256 report "a glitch was taken for a byte";

    try(no_stop_bit + 16#5A#);
    try(16#A5#);

    rx <= '0', '1' after 50 * bit_time;
    wait for 62 * bit_time;
    assert count = 259 and latest = no_stop_bit report "a break is not one garbled byte";
    try(16#3C#);
    std.env.finish;
  end process;
end architecture;
