"""Records a run, so that it can be played back beside its source."""
