# Without the mask and the key points, which are not read.
int32 class_id
string class_name
float64 score
string id
BoundingBox2D bbox
BoundingBox3D bbox3d
