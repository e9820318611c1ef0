"""The clock is CPU time, which a busy machine doesn't swell, except on Windows: it's too coarse."""

import sys
from time import perf_counter, process_time

cpu_time = perf_counter if sys.platform == "win32" else process_time
