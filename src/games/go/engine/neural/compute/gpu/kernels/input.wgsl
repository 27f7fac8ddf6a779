// The first layer, as in `cpu/input.rs`: the sum of the weights of the features that are set nearby.
//
// `numbers` has each point's features as the bits of a whole number, and the source has each position's global ones.

alias Value = vec4f;

@compute @workgroup_size(32, 4)
fn main(@builtin(global_invocation_id) id: vec3u) {
    let stride = layer.output_stride / 4u;
    if id.x >= stride || id.y >= layer.rows {
        return;
    }
    let points = layer.width * layer.height;
    let position = id.y / points;
    var sum = vec4f();
    #for f in GLOBAL_FEATURES
    sum += source[position * layer.source_stride / 4u + $fu / 4u][$f % 4]
        * floats(layer.second_table + $fu * stride + id.x);
    #end
    for (var tap = 0u; tap < SIZE * SIZE; tap++) {
        let x = id.y % layer.width + SIZE / 2u - tap % SIZE;
        let y = id.y % points / layer.width + SIZE / 2u - tap / SIZE;
        if x < layer.width && y < layer.height {
            for (var bits = u32(numbers[position * points + y * layer.width + x]); bits != 0u; bits &= bits - 1u) {
                sum += floats((firstTrailingBit(bits) * SIZE * SIZE + tap) * stride + id.x);
            }
        }
    }
    output[id.y * stride + id.x] = sum;
}
