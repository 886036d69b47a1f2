// The top for the ULX3S, an ECP5 board. Its pins are in ulx3s.lpf. It is in Verilog because
// GHDL 2.0 cannot pass parameters to a primitive.

module ulx3s (
    input  clk_25,
    input  reset_n,
    input  rx,
    output tx,
    output led
);
  wire clk_50, locked;

  // 25 MHz x 2 = 50 MHz, from an oscillator at 12 times that.
  (* ICP_CURRENT = "12", LPF_RESISTOR = "8", MFG_ENABLE_FILTEROPAMP = "1", MFG_GMCREF_SEL = "2" *)
  EHXPLLL #(
      .CLKI_DIV(1),
      .CLKFB_DIV(2),
      .CLKOP_DIV(12),
      .CLKOP_CPHASE(5),
      .CLKOP_ENABLE("ENABLED"),
      .FEEDBK_PATH("CLKOP")
  ) pll (
      .CLKI(clk_25),
      .CLKFB(clk_50),
      .CLKOP(clk_50),
      .LOCK(locked),
      .RST(1'b0),
      .STDBY(1'b0)
  );

  board chip (
      .clk(clk_50),
      .reset_n(reset_n & locked),
      .rx(rx),
      .tx(tx),
      .working(led)
  );
endmodule
