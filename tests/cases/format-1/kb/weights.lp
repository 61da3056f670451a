% A positive weight is a penalty, and a negative one a reward.
#const encoding_cue_position_weight = -182.
#const encoding_cue_lightness_weight = 97.
#const size_data_type_discrete_weight = 95.
#const encoding_cue_hue_weight = -91.
