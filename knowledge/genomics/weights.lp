% A positive weight is a penalty, and a negative one a reward.
#const mark_quantity_on_y_weight = -98.
#const mark_categories_on_color_weight = -97.
#const mark_ranged_layers_below_5_weight = -98.
#const view_static_weight = 98.
#const mark_outlined_weight = 98.
#const line_density_dense_weight = -96.
#const view_circos_count_track_from_2_weight = -182.
#const mark_semantic_zoom_weight = -97.
#const track_line_density_sparse_weight = 96.
#const view_layout_circular_weight = 93.
#const mark_arrow_layers_below_5_weight = -93.
#const view_linked_task_weight = -102.
#const track_mixed_data_layers_below_5_layout_linear_weight = 171.
#const group_arrangement_horizontal_coordinated_weight = 88.
#const view_role_detail_weight = -89.
#const track_count_mark_from_2_layers_below_5_weight = -88.
