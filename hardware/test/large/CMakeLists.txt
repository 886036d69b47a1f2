foreach(entity IN ITEMS ram clues grid sets board tally survey lister queue singles sweep failures
                        fewest trail)
  puzzlesmith_bench(large_${entity} large_${entity}_tb)
endforeach()

puzzlesmith_bench(large_engine.order_3 large_engine_tb -grounds=3)
puzzlesmith_bench(large_engine.order_4 large_engine_tb -gorder=4 -gblanks=110)
puzzlesmith_bench(large_engine.short_queues large_engine_tb -gmax_order=3 -gqueue_bits=1)
puzzlesmith_bench(large_engine.short_trail large_engine_tb -gmax_order=3 -gtrail_limit=16)
