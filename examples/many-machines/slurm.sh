#!/usr/bin/env bash
# Runs a verb as the shards of a Slurm job array, and then a job that merges them into
# FOLDER/merged. It prints the numbers of the two jobs.
# Usage: slurm.sh SHARDS FOLDER VERB [ARGUMENT...]
#
# The nodes must share the files. Slurm reads its own options from SBATCH_PARTITION, SBATCH_TIMELIMIT
# and the like. A shard that is requeued starts again, or for evolve goes on from its last save.
set -euo pipefail
(($# >= 3)) || { sed -n 's/^# Usage/Usage/p' "$0" >&2 && exit 2; }
shards=$1
folder=$(realpath -m "$2")
shift 2
mkdir -p "$folder"

# An SQLite store is for one machine at a time, so each shard of a search has its own.
store=
if [[ $1 == evolve ]]; then
  store="--store ${folder@Q}/\$shard.db --exchange ${folder@Q}/exchange"
fi

array=$(sbatch --parsable --requeue --array="1-$shards" --job-name=puzzlesmith \
  --open-mode=append --output="$folder/%a.log" <<SCRIPT
#!/usr/bin/env bash
shard=\$SLURM_ARRAY_TASK_ID
# A file has its name only once it is whole.
[[ -e ${folder@Q}/\$shard.txt ]] && exit
puzzlesmith ${*@Q} $store --threads "\${SLURM_CPUS_PER_TASK:-1}" \\
  --shard "\$shard/$shards" -o ${folder@Q}/"\$shard.txt"
# A status of 1 or 3 is a verdict, and merge gives it.
[[ -e ${folder@Q}/\$shard.txt ]]
SCRIPT
)

merge=$(sbatch --parsable --dependency="afterany:${array%;*}" --job-name=puzzlesmith-merge \
  --output="$folder/merge.log" <<SCRIPT
#!/usr/bin/env bash
cd ${folder@Q}
puzzlesmith merge [0-9]*.txt -o merged
status=\$?
if [[ -n ${store@Q} && -e merged ]]; then puzzlesmith merge [0-9]*.db -o merged.db || exit; fi
exit \$status
SCRIPT
)
echo "${array%;*} ${merge%;*}"
