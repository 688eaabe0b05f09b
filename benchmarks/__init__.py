"""Speed and memory, measured beside other tools in one run. See docs/performance.md."""
