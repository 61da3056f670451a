% Design rules learned by Chartlore. A chart costs the weight of each preference
% atom that holds for it, and lower is better. The weights are in weights.lp.

% "Circos plot": Several circular tracks around one centre.
% "again at": The rule counts once more at each of these numbers that is passed.
% "brush": A draggable range in one view that sets what another shows.
% "dense data": A value at nearly every position, as in BigWig, matrix and BAM files.
% "group": Views that are arranged together.
% "sparse data": Features at few positions.
% "the detail": A view that a brush steers.
% "track": A strip along the genome, with all that is overlaid on it.
% "view": Tracks that share one stretch of the genome, and pan together.

#defined attribute/2. #defined entity/3. #defined linked/3. #defined derived/3. #defined measure/3.
#defined seeks/4. #defined offers/4.

% A flag that is stated without a value is true.
attribute(K,E,true) :- attribute(K,E).

% Draco's public data misspells one key.
attribute((field,unique),F,N) :- attribute((field,unqiue),F,N).

% exact(Key,Entity,Parts): a number as billions, units and billionths, which compare correctly.
% Symbols sort above all integers, so the bounds admit integers alone.
exact(K,E,(N/1000000000,N\1000000000,0)) :- attribute(K,E,N), #inf < N, N <= 2147483647.
exact(K,E,(B,U,F)) :- attribute(K,E,real(B,U,F)).

% whole(Key,Entity,N): a number rounded down, and held to the range of clingo's integers.
whole(K,E,N) :- attribute(K,E,N), #inf < N, N <= 2147483647.
whole(K,E,2147483647) :- attribute(K,E,real(B,U,F)), (B,U,F) >= (2,147483647,0).
whole(K,E,-2147483647) :- attribute(K,E,real(B,U,F)), (B,U,F) <= (-2,-147483647,0).
whole(K,E,B*1000000000+U) :- attribute(K,E,real(B,U,F)), F >= 0, (-2,-147483647,0) < (B,U,F) < (2,147483647,0).
whole(K,E,B*1000000000+U-1) :- attribute(K,E,real(B,U,F)), F < 0, (-2,-147483647,0) < (B,U,F).

% How many children of a kind an entity has, where it has any.
measure(count(K),P,N) :- entity(K,P,_), N = #count { E : entity(K,P,E) }.

% A link leads to the nearest match: among the entity's siblings, then its parent's, and so on.
seeks(L,E,V,G) :- seeks(L,E,V,P), not offers(L,P,V,_), entity(_,G,P).
linked(L,E,T) :- seeks(L,E,V,P), offers(L,P,V,T).

% The condition quantity_on.
case(quantity_on,Mark,1,y) :-
    entity(mark,_,Mark),
    entity(channel,Mark,Channel), attribute((channel,name),Channel,y), attribute((channel,type),Channel,quantitative).
case(quantity_on,Mark,2,size) :-
    entity(mark,_,Mark),
    entity(channel,Mark,Channel), attribute((channel,name),Channel,size), attribute((channel,type),Channel,quantitative).
case(quantity_on,Mark,3,color) :-
    entity(mark,_,Mark),
    entity(channel,Mark,Channel), attribute((channel,name),Channel,color), attribute((channel,type),Channel,quantitative).
derived(quantity_on,E,V) :- case(quantity_on,E,I,V), I <= J : case(quantity_on,E,J,_).

% The condition categories_on.
case(categories_on,Mark,1,row) :-
    entity(mark,_,Mark),
    entity(channel,Mark,Channel), attribute((channel,name),Channel,row), attribute((channel,type),Channel,nominal).
case(categories_on,Mark,2,color) :-
    entity(mark,_,Mark),
    entity(channel,Mark,Channel), attribute((channel,name),Channel,color), attribute((channel,type),Channel,nominal).
derived(categories_on,E,V) :- case(categories_on,E,I,V), I <= J : case(categories_on,E,J,_).

% The condition ranged.
derived(ranged,Mark,true) :-
    entity(mark,_,Mark),
    entity(channel,Mark,Channel), attribute((channel,name),Channel,xe).

% The condition legend.
derived(legend,Mark,true) :-
    entity(mark,_,Mark),
    entity(channel,Mark,Channel), attribute((channel,legend),Channel,true).

% The condition arrow.
derived(arrow,Mark,true) :-
    entity(mark,_,Mark),
    attribute((mark,type),Mark,(triangle_left;triangle_right)).

% The condition directed.
derived(directed,Track,true) :-
    entity(track,_,Track),
    entity(mark,Track,Mark), derived(arrow,Mark,true).

% The condition form.
case(form,Track,1,matrix) :-
    entity(track,_,Track),
    entity(mark,Track,Mark), entity(channel,Mark,Channel), attribute((channel,name),Channel,y), attribute((channel,type),Channel,genomic).
case(form,Track,2,ideogram) :-
    entity(track,_,Track),
    entity(mark,Track,Mark), entity(channel,Mark,Channel), attribute((channel,name),Channel,color), attribute((channel,categories),Channel,stains).
case(form,Track,3,pile_up) :-
    entity(track,_,Track),
    entity(mark,Track,Mark), attribute((mark,transform),Mark,pile),
    entity(mark,Track,Mark2), attribute((mark,format),Mark2,bam).
case(form,Track,4,gene_annotation) :-
    entity(track,_,Track),
    entity(mark,Track,Mark), attribute((mark,transform),Mark,exon_split).
case(form,Track,5,gene_annotation) :-
    entity(track,_,Track),
    derived(directed,Track,true),
    entity(mark,Track,Mark), entity(channel,Mark,Channel), attribute((channel,categories),Channel,strands).
case(form,Track,6,gene_annotation) :-
    entity(track,_,Track),
    derived(directed,Track,true),
    entity(mark,Track,Mark), attribute((mark,format),Mark,(beddb;bed;gff)).
case(form,Track,7,ideogram) :-
    entity(track,_,Track),
    entity(mark,Track,Mark), attribute((mark,type),Mark,rect),
    entity(mark,Track,Mark2), attribute((mark,type),Mark2,triangle_left), entity(channel,Mark2,Channel), attribute((channel,name),Channel,xe),
    entity(mark,Track,Mark3), attribute((mark,type),Mark3,triangle_right), entity(channel,Mark3,Channel2), attribute((channel,name),Channel2,xe).
case(form,Track,8,pile_up) :-
    entity(track,_,Track),
    entity(mark,Track,Mark), attribute((mark,transform),Mark,pile).
case(form,Track,9,sequence) :-
    entity(track,_,Track),
    entity(mark,Track,Mark), entity(channel,Mark,Channel), attribute((channel,categories),Channel,bases).
case(form,Track,10,links) :-
    entity(track,_,Track),
    entity(mark,Track,Mark), attribute((mark,type),Mark,(within_link;between_link)).
case(form,Track,11,lollipop) :-
    entity(track,_,Track),
    entity(mark,Track,Mark), attribute((mark,type),Mark,point), attribute((mark,density),Mark,sparse),
    entity(mark,Track,Mark2), attribute((mark,type),Mark2,bar), entity(channel,Mark2,Channel), attribute((channel,name),Channel,y).
case(form,Track,12,plot) :-
    entity(track,_,Track),
    entity(mark,Track,Mark), derived(quantity_on,Mark,(y;size)).
case(form,Track,13,heatmap) :-
    entity(track,_,Track),
    entity(mark,Track,Mark), derived(quantity_on,Mark,color).
case(form,Track,14,features) :-
    entity(track,_,Track).
derived(form,E,V) :- case(form,E,I,V), I <= J : case(form,E,J,_).

% The condition multiscale.
derived(multiscale,Track,true) :-
    entity(track,_,Track),
    entity(mark,Track,Mark), attribute((mark,semantic_zoom),Mark,(zoomed_in;zoomed_out;between)).

% The condition brushed.
derived(brushed,View,true) :-
    entity(view,_,View),
    entity(track,View,Track), entity(brush,Track,Brush).

% The count layers.
counted(layers,Mark) :-
    entity(mark,_,Mark).
measure(layers,P,N) :- entity(track,_,P), N = #count { E : counted(layers,E), entity(_,P,E) }.

% Where a view is, and which links its marks and brushes carry.
box(V,L,T,W,H) :- attribute((view,left),V,L), attribute((view,top),V,T), attribute((view,width),V,W), attribute((view,height),V,H).
flat(V) :- attribute((view,layout),V,linear).
in_view(M,V) :- entity(mark,T,M), entity(track,V,T).
brushes(V,L) :- entity(brush,T,B), entity(track,V,T), attribute((brush,link),B,L).
follows(V,L) :- in_view(M,V), attribute((mark,link),M,L).

% Positions can be compared across views that line up, or that are rings of one circle.
derived(shared_x,V,true) :- box(V,L,_,W,_), box(O,L,_,W,_), V != O, flat(V), flat(O).
derived(shared_x,V,true) :- attribute((view,circle),V,C), attribute((view,circle),O,C), V != O,
    attribute((view,group),V,N), attribute((group,number),G,N), attribute((group,arrangement),G,parallel).
derived(shared_y,V,true) :- box(V,_,T,_,H), box(O,_,T,_,H), V != O, flat(V), flat(O).

% Equal links lock views together. A brush's link instead steers a view that shows the detail.
derived(linked,V,true) :- follows(V,L), follows(O,L), V != O.
derived(role,V,overview) :- brushes(V,L), follows(O,L), V != O.
derived(role,V,detail) :- brushes(O,L), follows(V,L), V != O.
flat_follower(N,L,V) :- attribute((view,group),V,N), flat(V), follows(V,L).
derived(coordinated,G,true) :- attribute((group,number),G,N), flat_follower(N,L,V), flat_follower(N,L,O), V != O.

% A Circos plot is a circle with links across it.
derived(circos,V,true) :- attribute((view,circle),V,C), attribute((view,circle),O,C), in_view(M,O),
    attribute((mark,type),M,(within_link;between_link)).

derived(mixed_data,T,true) :- entity(track,_,T), 2 <= #count { D : entity(mark,T,M), attribute((mark,dataset),M,D) }.
derived(mixed_formats,T,true) :- entity(track,_,T), 2 <= #count { F : entity(mark,T,M), attribute((mark,format),M,F) }.
derived(mixed_formats,V,true) :- entity(view,_,V), 2 <= #count { F : in_view(M,V), attribute((mark,format),M,F) }.

% How many categories a mark has to keep apart.
measure(colors,M,N) :- entity(channel,M,C), attribute((channel,name),C,color), whole((channel,cardinality),C,N).
measure(rows,M,N) :- entity(channel,M,C), attribute((channel,name),C,row), whole((channel,cardinality),C,N).

% @soft(mark_quantity_on_y) A mark shows a quantity by y.
preference(mark_quantity_on_y,Mark) :-
    entity(mark,_,Mark),
    derived(quantity_on,Mark,y).

% @soft(view_static) A view is static.
preference(view_static,View) :-
    entity(view,_,View),
    attribute((view,static),View,true).

% @soft(mark_outlined) A mark is outlined.
preference(mark_outlined,Mark) :-
    entity(mark,_,Mark),
    attribute((mark,outlined),Mark,true).

% @soft(mark_categories_on_color) A mark shows categories by color.
preference(mark_categories_on_color,Mark) :-
    entity(mark,_,Mark),
    derived(categories_on,Mark,color).

% @soft(mark_ranged) A mark spans intervals.
preference(mark_ranged,Mark) :-
    entity(mark,_,Mark),
    derived(ranged,Mark,true).

% @soft(line_density_dense) A line mark has dense data.
preference(line_density_dense,Mark) :-
    entity(mark,_,Mark),
    attribute((mark,density),Mark,dense),
    attribute((mark,type),Mark,line).

% @soft(mark_semantic_zoom) A mark has a zoom range.
preference(mark_semantic_zoom,Mark) :-
    entity(mark,_,Mark),
    attribute((mark,semantic_zoom),Mark,_).

% @soft(track_line_density_sparse) A track has a line mark that has sparse data.
preference(track_line_density_sparse,Track) :-
    entity(track,_,Track),
    entity(mark,Track,Mark), attribute((mark,type),Mark,line), attribute((mark,density),Mark,sparse).

% @soft(view_linked) A view pans with another view.
preference(view_linked,View) :-
    entity(view,_,View),
    derived(linked,View,true).

% @soft(view_layout_circular_not_circos) A view is circular and is no part of a Circos plot.
preference(view_layout_circular_not_circos,View) :-
    entity(view,_,View),
    attribute((view,layout),View,circular),
    not derived(circos,View,true).

% @soft(track_not_mixed_data_count_mark_from_2) A track shows one data set and has at least 2 marks.
preference(track_not_mixed_data_count_mark_from_2,Track) :-
    entity(track,_,Track),
    measure(count(mark),Track,N), N >= 2,
    not derived(mixed_data,Track,true).

% @soft(group_arrangement_horizontal) A group has a horizontal arrangement.
preference(group_arrangement_horizontal,Group) :-
    entity(group,_,Group),
    attribute((group,arrangement),Group,horizontal).

% @soft(view_circos_count_track_from_2) A view is part of a Circos plot and has at least 2 tracks.
preference(view_circos_count_track_from_2,View) :-
    entity(view,_,View),
    derived(circos,View,true),
    measure(count(track),View,N), N >= 2.

% @soft(mark_not_transform_filter_categories_on_color) A mark has no filter transform and shows categories by color.
preference(mark_not_transform_filter_categories_on_color,Mark) :-
    entity(mark,_,Mark),
    derived(categories_on,Mark,color),
    not attribute((mark,transform),Mark,filter).

% @soft(track_mixed_data) A track overlays several data sets.
preference(track_mixed_data,Track) :-
    entity(track,_,Track),
    derived(mixed_data,Track,true).

% @soft(view_layout_circular_not_task_overview) A view is circular, when the chart's task is not overview.
preference(view_layout_circular_not_task_overview,View) :-
    entity(view,_,View),
    attribute((view,layout),View,circular),
    not attribute(task,root,overview).

% @soft(view_circos) A view is part of a Circos plot.
preference(view_circos,View) :-
    entity(view,_,View),
    derived(circos,View,true).

% @soft(mark_arrow_colors_below_4) A mark is a triangle that points along the genome and has under 4 colours.
preference(mark_arrow_colors_below_4,Mark) :-
    entity(mark,_,Mark),
    derived(arrow,Mark,true),
    measure(colors,Mark,N), N < 4.

% @soft(mark_arrow_categories_on_color) A mark is a triangle that points along the genome and shows categories by color.
preference(mark_arrow_categories_on_color,Mark) :-
    entity(mark,_,Mark),
    derived(arrow,Mark,true),
    derived(categories_on,Mark,color).

% @soft(mark_arrow) A mark is a triangle that points along the genome.
preference(mark_arrow,Mark) :-
    entity(mark,_,Mark),
    derived(arrow,Mark,true).

% @soft(track_mixed_data_layout_linear) A track overlays several data sets, when its view is linear.
preference(track_mixed_data_layout_linear,Track) :-
    derived(mixed_data,Track,true),
    entity(track,View,Track), entity(view,_,View), attribute((view,layout),View,linear).

% @soft(view_role_detail) A view is the detail.
preference(view_role_detail,View) :-
    entity(view,_,View),
    derived(role,View,detail).

% @soft(view_brushed) A view has a brush.
preference(view_brushed,View) :-
    entity(view,_,View),
    derived(brushed,View,true).

% @soft(view_circos_track_count_mark_from_4_steps) A view is part of a Circos plot and has a track that has at least 4 marks (again at 5).
preference(view_circos_track_count_mark_from_4_steps,(View,Step)) :-
    entity(view,_,View),
    derived(circos,View,true),
    entity(track,View,Track), measure(count(mark),Track,N), Step = (4;5), N >= Step.

% @soft(view_layout_circular_task_overview) A view is circular, when the chart's task is overview.
preference(view_layout_circular_task_overview,View) :-
    entity(view,_,View),
    attribute((view,layout),View,circular),
    attribute(task,root,overview).
