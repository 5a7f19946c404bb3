"""Make drills from real deals, prove their answers and measure how hard they are."""
