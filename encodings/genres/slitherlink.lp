%@ genre Slitherlink
%@ source classic
%@ size 10x10
%@ answer fence: fence

&fence_loop.
&fence_counts.
