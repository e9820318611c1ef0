"""The parts of the odds lab: the trial that is set up, its form, its charts and its exports."""
