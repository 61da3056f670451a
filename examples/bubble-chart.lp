% Population by country, shown as the size of a point.
attribute(number_rows,root,30).

entity(field,root,population).
attribute((field,name),population,"Population").
attribute((field,type),population,number).
attribute((field,unique),population,30).
attribute((field,interesting),population,true).

entity(field,root,country).
attribute((field,name),country,"Country").
attribute((field,type),country,string).
attribute((field,unique),country,30).

entity(view,root,v).
attribute((view,coordinates),v,cartesian).
entity(mark,v,m).
attribute((mark,type),m,point).

entity(encoding,m,e1).
attribute((encoding,channel),e1,x).
attribute((encoding,field),e1,"Country").
entity(scale,v,s1).
attribute((scale,channel),s1,x).
attribute((scale,type),s1,ordinal).

entity(encoding,m,e2).
attribute((encoding,channel),e2,size).
attribute((encoding,field),e2,"Population").
entity(scale,v,s2).
attribute((scale,channel),s2,size).
attribute((scale,type),s2,linear).
