package turnplanner

// SetPruning lets external tests, which can import package bot, plan with and without pruning.
func (p *Planner) SetPruning(isPruning bool) { p.isPruning = isPruning }
