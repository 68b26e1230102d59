#!/bin/sh
# Train and score one of the TGM paper's models on one of its data sets.
#
#     sh recipes/tgm_paper.sh SET PRESET FOLDER [TRAINING OPTIONS]
#
# FOLDER holds the official labels, and features in i3d/rgb/ and i3d/flow/. For one stream or other
# features, set FEATURES to their folder and RATE to their steps a second.
set -eu
name=$1 preset=$2 folder=$3
shift 3

rate=3.125 protocol=frame
case $name in
multithumos) train=multithumos/annotations test=$train ;;
thumos14) train=annotation test=$train protocol=thumos14 ;;
charades) train=Charades_v1_train.csv test=Charades_v1_test.csv protocol=charades rate=3 ;;
mlb-youtube) train=mlb-youtube-continuous.json test=$train ;;
ava) train=ava_train_v2.1.csv test=ava_val_v2.1.csv ;;
*) echo "$name: choose multithumos, thumos14, charades, mlb-youtube or ava" >&2 && exit 2 ;;
esac
[ "$test" = "$train" ] && split=--split=test || split=
features=${FEATURES:-$folder/i3d}
model=${OUT:-runs/$name-$preset}

whenwhere train activities --features "$features" --rate "${RATE:-$rate}" --labels "$folder/$train" \
    --preset "$preset" --no-causal --out "$model" "$@"
whenwhere eval activities --truth "$folder/$test" $split --protocol $protocol --model "$model" "$features"
