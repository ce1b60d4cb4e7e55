// The layers and notes of a Workspace that is a struct.
#ifndef SN_DIALECT_MEMBER_WORKSPACE_H
#define SN_DIALECT_MEMBER_WORKSPACE_H

SN_FN Float load_layer(SN_IN(Workspace) work, int layer, int x, int y) {
  return work.layers[layer][y][x];
}
SN_FN void store_layer(SN_INOUT(Workspace) work, int layer, int x, int y, Float v) {
  work.layers[layer][y][x] = v;
}

SN_FN UInt load_note(SN_IN(Workspace) work, int i) { return work.notes[i]; }
SN_FN void store_note(SN_INOUT(Workspace) work, int i, UInt v) { work.notes[i] = v; }

#endif
