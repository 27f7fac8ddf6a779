// Adds each position's row of the source to the rows of all its points.

alias Value = vec4f;

@compute @workgroup_size(16, 8)
fn main(@builtin(global_invocation_id) id: vec3u) {
    let stride = layer.output_stride / 4u;
    if id.x < stride && id.y < layer.rows {
        output[id.y * stride + id.x] += source[id.y / (layer.width * layer.height) * stride + id.x];
    }
}
