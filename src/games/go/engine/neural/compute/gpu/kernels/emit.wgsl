// Copies the first channels of each row, after their norm, to where they are read back from.

alias Value = f32;

@compute @workgroup_size(1, 64)
fn main(@builtin(global_invocation_id) id: vec3u) {
    if id.y < layer.rows {
        output[id.y * layer.output_stride + id.x] = normalised(id.y, id.x, layer.source_stride);
    }
}
