// Global pooling, as in `cpu/pooling.rs`. A workgroup takes 16 channels of one position, in 16 parts.

alias Value = f32;

var<workgroup> parts: array<array<vec2f, 16>, 16>;

@compute @workgroup_size(16, 16)
fn main(@builtin(workgroup_id) group: vec3u, @builtin(local_invocation_id) local: vec3u) {
    let points = layer.width * layer.height;
    let channel = group.x * 16u + local.x;
    var sum = 0.0;
    var maximum = -1.0;
    for (var point = local.y; point < points; point += 16u) {
        let value = normalised(group.y * points + point, channel, layer.source_stride);
        sum += value;
        maximum = max(maximum, value);
    }
    parts[local.y][local.x] = vec2f(sum, maximum);
    workgroupBarrier();
    if local.y != 0u {
        return;
    }
    for (var part = 1u; part < 16u; part++) {
        sum += parts[part][local.x].x;
        maximum = max(maximum, parts[part][local.x].y);
    }
    let start = group.y * layer.output_stride;
    let mean = sum / f32(points);
    let width = (sqrt(f32(points)) - 14.0) / 10.0;
    if channel < layer.channels {
        output[start + channel] = mean;
        output[start + layer.channels + channel] = mean * width;
        output[start + 2u * layer.channels + channel] =
            select(maximum, mean * (width * width - 0.1), layer.ending == QUADRATIC);
    }
    if 3u * layer.channels + channel < layer.output_stride {
        output[start + 3u * layer.channels + channel] = 0.0;
    }
}
