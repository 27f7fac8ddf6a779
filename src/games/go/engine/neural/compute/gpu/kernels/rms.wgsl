// The factors of an RMS norm. A workgroup finds eight, each for one point or for one board.

alias Value = f32;

fn squares(row: u32, lane: u32, lanes: u32) -> f32 {
    let length = layer.rows_per_factor * layer.source_stride;
    var sum = 0.0;
    for (var at = lane; at < length; at += lanes) {
        let value = source[min(row, layer.rows - 1u) * length + at];
        sum += value * value;
    }
    return sum;
}

fn give(row: u32, sum: f32) {
    if row < layer.rows {
        output[row] = inverseSqrt(sum / f32(layer.rows_per_factor * layer.channels) + layer.epsilon);
    }
}

#if SUBGROUPS
@compute @workgroup_size(128)
fn main(
    @builtin(workgroup_id) group: vec3u,
    @builtin(subgroup_id) subgroup: u32,
    @builtin(num_subgroups) subgroups: u32,
    @builtin(subgroup_invocation_id) lane: u32,
    @builtin(subgroup_size) lanes: u32,
) {
    for (var row = group.y * 8u + subgroup; row < group.y * 8u + 8u; row += subgroups) {
        let sum = subgroupAdd(squares(row, lane, lanes));
        if lane == 0u {
            give(row, sum);
        }
    }
}
#else
var<workgroup> parts: array<array<f32, 16>, 8>;

@compute @workgroup_size(16, 8)
fn main(@builtin(global_invocation_id) id: vec3u, @builtin(local_invocation_id) local: vec3u) {
    parts[local.y][local.x] = squares(id.y, local.x, 16u);
    workgroupBarrier();
    if local.x == 0u {
        var sum = 0.0;
        #for i in 16
        sum += parts[local.y][$i];
        #end
        give(id.y, sum);
    }
}
#end
