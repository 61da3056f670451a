% What search.lp needs to know about the fields' numbers: each hint(Fact) becomes a fact there. It is read
% together with hard.lp. Beside its role and statistics, a field has the attributes in
% src/advise/recommend/survey.hpp. Those that are about two fields give the other's position.
_stated(F,Key,Value) :- attribute((field,Key),F,Value).
_values(F,N) :- _stated(F,unique,N).
_periods(F,Unit,N) :- _stated(F,period_unit,Unit), _stated(F,periods,N).
_other(F,Key,G) :- _stated(F,Key,N), _stated(G,position,N), Key = (whole_within;below;correlated).

% Products of these cannot overflow.
_size(F,N) :- _values(F,N), N <= 10000.
_rows(R) :- attribute(number_rows,root,R).

hint(_order(F,N)) :- _stated(F,position,N).
hint(_key(K,F)) :- _stated(F,key,K).
hint(_ascending(F)) :- _stated(F,ascending,true).
hint(_stock(F)) :- _stated(F,stock,true).
hint(_crowded(F,Scale)) :- _stated(F,crowded,Scale).
hint(_names_columns(F,Units)) :- _stated(F,names_columns,Units).
hint(_holds_columns(F)) :- _stated(F,holds_columns,true).
hint(_piled(F)) :- _stated(F,piled,true).
hint(_cut(F)) :- _stated(F,cut,true).
hint(_whole(F)) :- _stated(F,whole,true).
hint(_whole_within(F,G)) :- _other(F,whole_within,G).
hint(_below(F,G)) :- _other(F,below,G).
hint(_correlated(F,G)) :- _other(F,correlated,G).
hint(_reaches_zero(F)) :- _reaches_zero(F).
hint(_negative(F)) :- _sign(min,F,-1).

% Fields that are only described may lack a role.
_has_role(F) :- _stated(F,role,_).
_plays(F,R) :- _stated(F,role,R).
_plays(F,measure) :- _type(F,number), not _has_role(F).
_plays(F,time) :- _type(F,datetime), not _has_role(F).
_plays(F,category) :- _type(F,(string;boolean)), not _has_role(F).
hint(_role(F,R)) :- _plays(F,R).

% The limits that search.lp names. They are only told of fields that may stand as categories, so that fewer
% requests differ.
_countable(F) :- _plays(F,R), R != amount, R != level, R != share, R != measure, R != longitude, R != latitude.
hint(_over(F,Limit)) :- _countable(F), _values(F,N), Limit = (3;6;8;10;20;24;50;200;2000), N > Limit.
hint(_pairs_over(F,G,Limit)) :- _countable(F), _countable(G), F != G, _size(F,A), _size(G,B), A <= 200, B <= 200,
    Limit = (30;60;160), A*B > Limit.
hint(_more(F,G)) :- _countable(F), _countable(G), _values(F,A), _values(G,B), A > B.
hint(_rows_over(Limit)) :- _rows(R), Limit = (1;20;100;2000;20000;100000), R > Limit.

% Under five rows for each value are too few for a box.
hint(_sparse(F)) :- _countable(F), _size(F,N), _rows(R), R < 5*N.

% Over 200 rows for each value run together along a strip.
hint(_teeming(F)) :- _countable(F), _size(F,N), _rows(R), R > 200*N.

% With under twenty rows for each time and category, some will have none.
_times(F,N) :- _plays(F,time), _size(F,N), not _periods(F,_,_).
_times(F,N) :- _periods(F,_,N), N <= 10000.
hint(_patchy(F,G)) :- _times(F,A), _countable(G), F != G, _size(G,B), B <= 200, _rows(R), R < 20*A*B.

% Upright labels fit side by side if they have about 90 characters in all, with two for each gap.
hint(_wordy(F)) :- _type(F,string), _size(F,N), _stated(F,max_length,L), L <= 1000, N*(L+2) > 90.
hint(_wordy(F)) :- _type(F,string), _stated(F,max_length,L), L > 16.

hint(_coarser_periods(F,Unit,N)) :- _periods(F,Unit,N), _values(F,U), N < U.
hint(_own_periods(F,Unit)) :- _periods(F,Unit,N), _values(F,N).

% Times that are too many, or too seldom the same, for each to have a summary of its own.
hint(_scattered(F)) :- _plays(F,time), _values(F,N), N > 400.
hint(_scattered(F)) :- _plays(F,time), _size(F,N), N > 60, _rows(R), R < 3*N.
