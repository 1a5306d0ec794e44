// A driver limits the groups of a dispatch, so a pass may take several. It must itself ignore the
// indices past the end.
uniform int firstIndex;

void main() { PASS(firstIndex + int(gl_GlobalInvocationID.x)); }
