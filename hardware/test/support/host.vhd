-- The host's side of docs/fpga-protocol.md, written plainly, and with nothing from the circuit's
-- package. Bytes are integers, and 256 more than a byte is that byte with no stop bit.

library ieee;
use ieee.std_logic_1164.all;
use ieee.numeric_std.all;

package host is
  constant header      : integer_vector := (16#A5#, 16#3C#, 16#5A#);
  constant no_stop_bit : natural        := 256;

  function sum_of(side : natural; cells : integer_vector) return natural;

  -- A frame with a CRC, from its code and what follows.
  function sealed(content : integer_vector) return integer_vector;

  function solve_request(side : natural; cells : integer_vector) return integer_vector;
  function check_request(tag, side : natural; cells : integer_vector) return integer_vector;
  function status_request(tag : natural) return integer_vector;
  function fetch_request(tag : natural) return integer_vector;
  function abort_request(tag : natural) return integer_vector;

  function solution_reply(side : natural; cells : integer_vector) return integer_vector;
  function grid_reply(tag, which, side : natural; cells : integer_vector) return integer_vector;

  -- With the byte at that offset changed by that much.
  function spoilt(frame : integer_vector; offset : natural; change : integer) return integer_vector;

  procedure expect(got, wanted : integer_vector; what : string);

  procedure wait_cycles(signal clk : in std_logic; count : natural := 1);
  procedure pulse(signal clk : in std_logic; signal wire : out std_logic);

  procedure send_serial(signal wire : out std_logic; bit_time : time; bytes : integer_vector);
  procedure receive_serial(signal wire : in std_logic; bit_time : time; bytes : out integer_vector);
end package;

package body host is
  function sum_of(side : natural; cells : integer_vector) return natural is
    variable sum : integer := 0;
  begin
    for i in 0 to cells'length - 1 loop
      sum := sum + cells(cells'low + i) * (-1) ** (i / side + i mod side);
    end loop;
    return sum mod 256;
  end function;

  function sealed(content : integer_vector) return integer_vector is
    variable crc : unsigned(15 downto 0) := x"FFFF";
  begin
    for i in content'range loop
      crc := crc xor to_unsigned(256 * content(i), 16);
      for step in 1 to 8 loop
        crc := shift_left(crc, 1) xor (x"1021" and crc(15));
      end loop;
    end loop;
    return header & content & to_integer(crc(15 downto 8)) & to_integer(crc(7 downto 0));
  end function;

  function solve_request(side : natural; cells : integer_vector) return integer_vector is
  begin
    return header & 16#C3# & side & cells & sum_of(side, cells);
  end function;

  function check_request(tag, side : natural; cells : integer_vector) return integer_vector is
  begin
    return sealed(integer_vector'(16#43#, tag, side) & cells);
  end function;

  function status_request(tag : natural) return integer_vector is
  begin
    return sealed((16#53#, tag));
  end function;

  function fetch_request(tag : natural) return integer_vector is
  begin
    return sealed((16#46#, tag));
  end function;

  function abort_request(tag : natural) return integer_vector is
  begin
    return sealed((16#41#, tag));
  end function;

  function solution_reply(side : natural; cells : integer_vector) return integer_vector is
  begin
    return header & 16#C3# & sum_of(side, cells) & side & cells;
  end function;

  function grid_reply(tag, which, side : natural; cells : integer_vector) return integer_vector is
  begin
    return sealed(integer_vector'(16#47#, tag, which, side) & cells);
  end function;

  function spoilt(frame : integer_vector; offset : natural; change : integer)
    return integer_vector is
    variable bytes : integer_vector(0 to frame'length - 1) := frame;
  begin
    bytes(offset) := bytes(offset) + change;
    return bytes;
  end function;

  procedure expect(got, wanted : integer_vector; what : string) is
  begin
    assert got'length = wanted'length
      report what & ": " & to_string(got'length) & " bytes, not " & to_string(wanted'length);
    for i in 0 to got'length - 1 loop
      assert got(got'low + i) = wanted(wanted'low + i)
        report what & ": byte " & to_string(i) & " is " & to_string(got(got'low + i)) & ", not " &
               to_string(wanted(wanted'low + i));
    end loop;
  end procedure;

  procedure wait_cycles(signal clk : in std_logic; count : natural := 1) is
  begin
    for i in 1 to count loop
      wait until falling_edge(clk);
    end loop;
  end procedure;

  procedure pulse(signal clk : in std_logic; signal wire : out std_logic) is
  begin
    wire <= '1';
    wait_cycles(clk);
    wire <= '0';
  end procedure;

  procedure send_serial(signal wire : out std_logic; bit_time : time; bytes : integer_vector) is
    variable bits : unsigned(9 downto 0);
  begin
    for i in bytes'range loop
      bits := (to_unsigned(bytes(i), 9) xor 9x"100") & '0';
      for position in 0 to 9 loop
        wire <= bits(position);
        wait for bit_time;
      end loop;
      if bytes(i) >= no_stop_bit then
        wire <= '1';
        wait for bit_time;
      end if;
    end loop;
  end procedure;

  procedure receive_serial(signal wire : in std_logic; bit_time : time;
                           bytes : out integer_vector) is
    variable bits : unsigned(7 downto 0);
  begin
    for i in bytes'range loop
      wait until wire = '0';
      wait for bit_time / 2;
      for position in 0 to 7 loop
        wait for bit_time;
        bits(position) := wire;
      end loop;
      wait for bit_time;
      assert wire = '1' and not is_x(bits) report "a garbled byte came";
      bytes(i) := to_integer(bits);
    end loop;
  end procedure;
end package body;
