puzzlesmith_bench(LargeRamKeepsWords large_ram_tb)
puzzlesmith_bench(LargeCluesBecomeCandidates large_clues_tb)
puzzlesmith_bench(LargeGridGivesLastDigits large_grid_tb)

puzzlesmith_bench(LargeSetsFlipMembers large_sets_tb)
puzzlesmith_bench(LargeBoardMatchesPlainGrid large_board_tb)
puzzlesmith_bench(LargeTallyCountsAtEveryOrder large_tally_tb)
puzzlesmith_bench(LargeSurveyPairsFindingsWithProbes large_survey_tb)
puzzlesmith_bench(LargeListerListsInOrder large_lister_tb)

puzzlesmith_bench(LargeQueueKeepsOrderAndDropsWhenFull large_queue_tb)
puzzlesmith_bench(LargeSinglesAreLoneChoices large_singles_tb)
puzzlesmith_bench(LargeSweepSeesEveryNeedOnce large_sweep_tb)
puzzlesmith_bench(LargeFailuresReplayNewestFirst large_failures_tb)
puzzlesmith_bench(LargeFewestKeepsFirstOfFewest large_fewest_tb)
puzzlesmith_bench(LargeTrailIsAStack large_trail_tb)

puzzlesmith_bench(LargeEngineMatchesPlainSolverAtOrder3 large_engine_tb -grounds=3)
puzzlesmith_bench(LargeEngineMatchesPlainSolverAtOrder4 large_engine_tb -gorder=4 -gblanks=110
                  -grounds=1)
puzzlesmith_bench(LargeEngineStaysExactWhenQueuesFill large_engine_tb -gmax_order=3 -gqueue_bits=1
                  -grounds=3)
puzzlesmith_bench(LargeEngineOverflowsRatherThanErrs large_engine_tb -gmax_order=3 -gtrail_limit=16)
