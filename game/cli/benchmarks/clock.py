"""CPU time, which a busy machine doesn't swell. Windows counts that too coarsely to use."""

import sys
from time import perf_counter, process_time

cpu_time = perf_counter if sys.platform == "win32" else process_time
