% A positive weight is a penalty, and a negative one a reward.
#const mark_quantity_on_y_weight = -98.
#const mark_categories_on_color_weight = -97.
#const mark_ranged_layers_below_5_weight = -98.
#const view_static_weight = 98.
#const track_line_density_sparse_weight = 183.
#const mark_outlined_weight = 98.
#const view_circos_count_track_from_2_weight = -186.
#const mark_semantic_zoom_weight = -97.
#const view_linked_weight = -92.
#const view_layout_circular_weight = 94.
#const group_arrangement_horizontal_weight = 94.
#const track_mixed_data_layers_below_5_layout_linear_weight = 152.
#const mark_arrow_weight = -93.
#const view_role_detail_weight = -86.
#const line_weight = -89.
#const track_layers_below_5_weight = 35.
