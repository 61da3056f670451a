% Checks on what is seen when a chart is drawn: fault(Rule,Entity) and warning(Rule,Entity).
% docs/checks.md has an example of each, and the source of each threshold. docs/drawing.md lists the facts.
% A finding gets the first of its rule's sentences whose blanks can be filled.
#defined attribute/3. #defined entity/3.

% The same is seen of marks, channels and the whole chart.
_is(E,K,V) :- attribute((_,K),E,V).
_is(root,K,V) :- attribute(K,root,V).
_part(M,E) :- entity((encoding;aside),M,E).
_says(K,E) :- attribute((message,kind),E,K).

% A sample lacks rare values, and its sums and steps are not those of the whole.
_sampled(M) :- attribute((mark,sampled),M,true).
_sampled(E) :- _sampled(M), _part(M,E).

% Broken

% @hard(does_not_draw) Nothing is drawn, because Vega-Lite cannot take the quote in the name {unusable}.
% @hard(does_not_draw) Nothing is drawn, because Vega stops with an error: {error}.
% @hard(does_not_draw) Nothing is drawn, because Vega stops with an error.
fault(does_not_draw,E) :- _says(error,E).

% @hard(part_not_drawn) Vega-Lite ignores {key} beside {beside}, so it is not drawn.
% @hard(part_not_drawn) Vega-Lite ignores {key}, so it is not drawn; did you mean {meant}?
% @hard(part_not_drawn) Vega-Lite has no channel {key}, so its field is not drawn.
% @hard(part_not_drawn) Vega-Lite has no aggregate {written_aggregate}, so it draws the rows as they are; did you mean "{meant_aggregate}"?
% @hard(part_not_drawn) Vega-Lite has no aggregate {written_aggregate}, so it draws the rows as they are.
% @hard(part_not_drawn) Vega-Lite leaves part of the spec out: {warning}.
fault(part_not_drawn,E) :- _says((ignored_part;dropped),E).

% @hard(channel_not_drawn) The field {dropped} is not shown, because Vega-Lite drops {channel} from this {mark} mark.
fault(channel_not_drawn,E) :- _says(dropped_channel,E).

% @hard(no_marks) The mark draws nothing, because no row has {asked}; the data says {written}.
% @hard(no_marks) The mark draws nothing, because its transforms leave none of the {filtered_rows} rows.
% @hard(no_marks) No line is drawn, because each has only one point.{lone_points||}
% @hard(no_marks) The mark draws nothing, because {empty_field} has no value in any row.
% @hard(no_marks) The mark draws nothing, because none of the {rows} rows has all the values that it needs.
% @hard(no_marks) The mark draws nothing.
fault(no_marks,M) :- attribute((mark,drawn),M,0), not _excused(M).
_excused(M) :- attribute((mark,(waits;lacks_field;sampled)),M,true).
_excused(M) :- _part(M,E), _is(E,(unread;log_reaches_zero;omitted;past_the_pole),_).

% @hard(unreadable_numbers) {unread_rows} of {rows} rows {unread_rows|is|are} not drawn{spoilt}, because {example} is not a number.
% @hard(unreadable_numbers) {unread_rows} of {rows} rows {unread_rows|is|are} not drawn{spoilt}, because {field} is not a number in {unread_rows|it|them}.
fault(unreadable_numbers,E) :- _is(E,unread,numbers).

% @hard(text_on_continuous_scale) {field} holds words such as {example}, which have no place on a continuous scale or in bins.
fault(text_on_continuous_scale,E) :- _is(E,unread,words), not attribute((encoding,aggregate),E,_).
% @hard(arithmetic_on_text) {field} holds words such as {example}, which have no {aggregate}.
fault(arithmetic_on_text,E) :- _is(E,unread,words), attribute((encoding,aggregate),E,_).

% @hard(numbers_as_categories) {field} has no type, so its numbers are drawn as {count} categories and no mark shows their size.
fault(numbers_as_categories,E) :- _is(E,as_categories,numbers).

% @hard(blanks_as_zero) {blanks} of {marks} values of {field} {blanks|is an empty cell|are empty cells}, which Vega draws as zero.
fault(blanks_as_zero,E) :- _is(E,blanks,_).

% @hard(broken_stack) {lost_parts} of {parts} parts {lost_parts|is|are} not drawn, because {lost_parts|it is|they are} stacked on a part that has no value of {field}.
fault(broken_stack,E) :- _is(E,lost_parts,_), not _sampled(E).

% @hard(impossible_latitude) The latitude {field} reaches {example}, which is past the pole; it may be the longitude.
% @hard(impossible_latitude) The latitude {field} goes past the pole; it may be the longitude.
fault(impossible_latitude,E) :- _is(E,past_the_pole,true).

% @hard(unreadable_dates) {unread_rows} of {rows} rows {unread_rows|is|are} not drawn, because a browser cannot read {example} as a date.
% @hard(unreadable_dates) {unread_rows} of {rows} rows {unread_rows|is|are} not drawn, because a browser cannot read {field} as a date in {unread_rows|it|them}.
fault(unreadable_dates,E) :- _is(E,unread,dates).

% @hard(dates_misread) A browser takes {example} for a year; it may be a spreadsheet's number for a day.{far_year||}
% @hard(dates_misread) A browser takes the numbers in {field} for years; they may be a spreadsheet's numbers for days.{far_year||}
% @hard(dates_misread) Dates such as {example} have the day first, and are read with the month first: {unread_rows} of {rows} rows {unread_rows|is|are} not drawn, and any others land on the wrong date.
% @hard(dates_misread) The dates in {field} have the day first, and are read with the month first: {unread_rows} of {rows} rows {unread_rows|is|are} not drawn, and any others land on the wrong date.
fault(dates_misread,E) :- _is(E,unread,day_first).
fault(dates_misread,E) :- _is(E,far_year,true).

% @hard(numbers_as_milliseconds) {field} holds {taken_for_milliseconds} such as {example}, which are read as milliseconds, so all of it falls in January 1970.
% @hard(numbers_as_milliseconds) {field} holds {taken_for_milliseconds}, which are read as milliseconds, so all of it falls in January 1970.
fault(numbers_as_milliseconds,E) :- _is(E,taken_for_milliseconds,_).

% @hard(dates_shift_by_zone) For viewers {side} of Greenwich, {shifted_percent}% of the dates are shown a {period} early, because {example} is read in one time zone and grouped in another.
% @hard(dates_shift_by_zone) For viewers {side} of Greenwich, {shifted_percent}% of the dates are shown a {period} early, because {field} is read in one time zone and grouped in another.
fault(dates_shift_by_zone,E) :- _is(E,shifted_percent,P), P >= 50.

% @hard(clipped_by_domain) {clipped} of {marks} marks {clipped|is|are} cut off, because the axis runs from {from} to {to} and {field} reaches {furthest}.
% @hard(clipped_by_domain) {clipped} of {marks} marks {clipped|is|are} cut off, because {field} goes past the end of its axis.
fault(clipped_by_domain,E) :- _is(E,clipped,_), not _noisy(E).
_noisy(E) :- _sampled(E), attribute((encoding,aggregate),E,_).

% @hard(missing_from_domain) {omitted} of {marks} marks {omitted|gets|get} no {channel}, because the scale's domain lacks {example}.
% @hard(missing_from_domain) {omitted} of {marks} marks {omitted|gets|get} no {channel}, because the scale's domain lacks {categories} of the values of {field}.
fault(missing_from_domain,E) :- _is(E,omitted,_).

% @hard(log_through_zero) A {mark} starts at zero, which a log scale cannot show; points need no baseline.
% @hard(log_through_zero) {field} reaches or crosses zero, which a log scale cannot show.
fault(log_through_zero,E) :- _is(E,log_reaches_zero,true).

% @hard(shared_colours) {categories} categories share {colours} colours, so {sharing} look the same.
% @hard(shared_colours) {categories} categories share {colours} colours, so some look the same.
fault(shared_colours,E) :- _is(E,colours_repeat,true).

% @hard(invisible_marks) {invisible_percent}% of the marks cannot be seen, because they are {paint} on a background of nearly the same colour.
% @hard(invisible_marks) {invisible_percent}% of the marks cannot be seen, because their outline is {unknown_paint}, which is no colour that a browser knows.
% @hard(invisible_marks) {invisible_percent}% of the marks cannot be seen, because their outline is no colour that a browser knows.
fault(invisible_marks,M) :- _is(M,invisible_percent,_).

% @hard(invisible_text) {labels_unseen} {labels_unseen|label|labels} cannot be seen, being {ink} on {paper}.
fault(invisible_text,E) :- _is(E,labels_unseen,_).

% Misleading. The first two are so grave that they are faults.

% @hard(length_without_zero) The log scale of {field} has no zero, so the lengths distort every ratio; points need no baseline.{on_log||}
% @hard(length_without_zero) The axis of {field} starts at {start} and not at zero, so the lengths distort every ratio.
% @hard(length_without_zero) The axis of {field} does not start at zero, so the lengths distort every ratio.
fault(length_without_zero,E) :- _is(E,baseline,not_zero).

% @hard(stacked_averages) Up to {stack_depth} values of the {aggregate} of {field} are added together, and their total means nothing.
fault(stacked_averages,E) :- _is(E,stack_depth,N), N > 1, attribute((encoding,aggregate),E,(mean;median;min;max;stdev;variance;q1;q3)),
  not _is(E,adds_columns,true).

% @warning(two_y_axes) {field} and {other} have two different y axes, so where their marks meet or cross means nothing.
warning(two_y_axes,E) :- _is(E,second_axis,true).

% @warning(inverted_axis) The axis of {field} grows towards the {way}, so a rise looks like a fall.
warning(inverted_axis,E) :- _is(E,inverted,true).

% @warning(rainbow_scale) The colours of {field} run through {hue_degrees}° of hue and do not get steadily darker, so they show no order and make false edges.
warning(rainbow_scale,E) :- _is(E,hue_degrees,D), D > 180, _is(E,lightness_turns,T), T > 0.

% @warning(sawtooth) One line joins the rows of every {series}, so it jumps between them at {repeated} of {positions} positions.
% @warning(sawtooth) The line has several values at {repeated} of its {positions} positions on {axis}, so it jumps between them like a saw.
warning(sawtooth,M) :- _is(M,repeated_percent,P), P >= 25.

% @warning(uneven_time_steps) Steps from {shortest} to {longest} are drawn equally wide, so the slopes are wrong.
warning(uneven_time_steps,E) :- _is(E,step_ratio,R), R >= 2, not _sampled(E).

% @warning(alphabetical_order) {field} is in alphabetical order ({drawn_order}…), though it has an order of its own ({own_order}…).
% @warning(alphabetical_order) {field} is in alphabetical order, though it has an order of its own.
warning(alphabetical_order,E) :- _is(E,alphabetical,true).

% @warning(past_the_axis) {overflowing} of {marks} marks {overflowing|is|are} drawn outside the plot, because the axis runs from {from} to {to} and {field} reaches {furthest}.
% @warning(past_the_axis) {overflowing} of {marks} marks {overflowing|is|are} drawn outside the plot, because {field} goes past the end of its axis.
warning(past_the_axis,E) :- _is(E,overflowing,_), not _noisy(E).

% @warning(dates_as_categories) The {count} dates in {field} are drawn as categories, each with a label of its own, because the field is nominal.
warning(dates_as_categories,E) :- _is(E,as_categories,dates).

% @warning(line_over_categories) A line joins {joined} categories that have no order, and so shows a trend that is not there.
warning(line_over_categories,E) :- _is(E,joined,_).

% @warning(split_category) {spellings} are drawn as different categories.
% @warning(split_category) Values of {field} that differ only in case or blanks are drawn as different categories.
warning(split_category,E) :- _is(E,split_categories,_).

% @warning(total_as_part) {example} is stacked with the parts that it adds up, so all is counted twice.
% @warning(total_as_part) A total is stacked with the parts that it adds up, so all is counted twice.
warning(total_as_part,E) :- _is(E,total_as_part,true).

% @warning(labels_off_stack) The labels are not stacked as the marks are, so they stand on the wrong parts.
warning(labels_off_stack,M) :- _is(M,off_stack,true).

% @warning(missing_value_code) {example} is drawn as a value of {field} {sentinels|once|several times}, and looks like a code for a missing one.
% @warning(missing_value_code) {field} has values that look like a code for a missing one.
warning(missing_value_code,E) :- _is(E,sentinels,_).

% @warning(percent_twice) The axis runs to {example}, because {field} seems to be in percent already and its format multiplies by 100.
% @warning(percent_twice) {field} seems to be in percent already, and its format multiplies by 100.
warning(percent_twice,E) :- _is(E,mislabelled,percent).

% Hard to read

% @warning(years_with_commas) Years are written like amounts, as in "{example}".
% @warning(years_with_commas) Years are written like amounts, with a comma.
warning(years_with_commas,E) :- _is(E,mislabelled,years).

% @warning(hidden_area) {covered_percent}% of one area's outline lies behind the others.
warning(hidden_area,M) :- _is(M,covered_percent,P), P >= 25.

% @warning(colour_blind_merge) With {deficiency}, a common colour blindness, {merging} look the same.
% @warning(colour_blind_merge) With {deficiency}, a common colour blindness, two colours of {field} look the same.
warning(colour_blind_merge,E) :- _is(E,colour_blind_percent,P), P < 100.

% @warning(overplotting) {hidden_percent}% of the {drawn} points are hidden under others, so the picture does not show where they are dense.
warning(overplotting,M) :- _is(M,hidden_percent,P), P >= 50, _is(M,drawn,N), N >= 100.

% @warning(spaghetti) {lines} lines cross one another in one panel, which is too many to follow by colour.
warning(spaghetti,M) :- _is(M,lines,N), N > 8, _is(M,crossings,C), C >= N.

% @warning(too_many_slices) The pie has {slices} slices, which is too many to compare or to match with a legend.
warning(too_many_slices,M) :- _is(M,slices,N), N > 7.

% @warning(unsorted_bars) The {unsorted_bars} bars are in alphabetical order, which hides their ranking.
warning(unsorted_bars,E) :- _is(E,unsorted_bars,N), N > 4.

% @warning(labels_collide) {labels_colliding} {labels_colliding|label|labels} {labels_colliding|overlaps|overlap} another, such as {colliding}.
% @warning(labels_collide) {labels_colliding} {labels_colliding|label|labels} {labels_colliding|overlaps|overlap} another.
warning(labels_collide,E) :- _is(E,labels_colliding,_).

% @warning(labels_cut_off) {labels_cut} {labels_cut|label|labels} {labels_cut|is|are} cut off, such as {longest_label}.
% @warning(labels_cut_off) {labels_cut} {labels_cut|label|labels} {labels_cut|is|are} cut off.
warning(labels_cut_off,E) :- _is(E,labels_cut,_).

% @warning(tiny_text) Text is only {label_size} pixels high, and is hard to read below 8.
warning(tiny_text,E) :- _is(E,label_size,S), S < 8.

% @warning(faint_text) {faint} {faint|label|labels} {faint|is|are} hard to read: {ink} on {paper} has a contrast of {contrast} to 1, where text needs at least 3.
warning(faint_text,E) :- _is(E,contrast_tenths,T), T < 30, not _is(E,labels_unseen,_).

% @warning(no_legend) {field} is shown by {channel}, but no legend or label says which is which.
warning(no_legend,E) :- _is(E,unexplained,legend).

% @warning(no_axis) {field} is on {channel}, but no axis or label gives its values.
warning(no_axis,E) :- _is(E,unexplained,axis).

% @warning(larger_than_screen) The chart is {width} by {height} pixels, and a common screen is 1920 by 1080.
warning(larger_than_screen,root) :- attribute(width,root,W), W > 2 * 1920.
warning(larger_than_screen,root) :- attribute(height,root,H), H > 3 * 1080.

% Settings that do nothing

% @warning(stray_key) Vega-Lite ignores {key}; did you mean {meant}?
% @warning(stray_key) Vega-Lite 6 ignores {key} here.
warning(stray_key,E) :- _says(stray_key,E).

% @warning(ignored_setting) Vega-Lite does not do as asked: {warning}.
warning(ignored_setting,E) :- _says(ignored_setting,E).
