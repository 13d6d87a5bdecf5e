//! Solids with few triangles. In a profile, a ring or a list of rings, an entry that is given twice makes a
//! crease, and everything else is smooth.

use std::f32::consts::TAU;

use glam::{Quat, Vec2, Vec3};

use super::outline::points;
use super::{Mesh, Vertex};

/// An extrusion's outline is shaded as a curve wherever it turns by less than this.
const SMOOTH_TURN_COSINE: f32 = 0.8;

fn vertex(position: Vec3, normal: Vec3) -> Vertex {
    Vertex { position, normal, detail: Vec2::ZERO }
}

/// The direction of a path at `here`. A neighbour in the same place is ignored.
fn tangent(before: Vec3, here: Vec3, after: Vec3) -> Vec3 {
    (here - before).normalize_or_zero() + (after - here).normalize_or_zero()
}

/// A box about the origin, in 44 triangles. Its faces are flat, and its bevels shade as if round.
pub fn bevelled_box(half: Vec3, bevel: f32) -> Mesh {
    let mut mesh = Mesh::default();
    let inner = (half - bevel).max(Vec3::ZERO);
    for corner in 0..8 {
        let sign = Vec3::from_array([1, 2, 4].map(|bit| if corner & bit == 0 { -1.0 } else { 1.0 }));
        let facets = Vec3::AXES
            .map(|axis| mesh.add_vertex(vertex(sign * (inner + axis * (half - inner)), sign * axis)));
        mesh.add_triangle(facets);
    }
    let mut add_quad = |quad: [(u32, u32); 4]| mesh.add_fan(&quad.map(|(corner, axis)| corner * 3 + axis));
    for (axis, second, third) in [(0, 1, 2), (1, 2, 0), (2, 0, 1)] {
        let along = 1 << axis;
        let round = [0, 1 << second, 1 << second | 1 << third, 1 << third];
        add_quad(round.map(|corner| (corner, axis)));
        add_quad(round.map(|corner| (corner | along, axis)));
        for corner in round {
            add_quad([(corner, second), (corner | along, second), (corner | along, third), (corner, third)]);
        }
    }
    mesh
}

/// An outline in the plane `z = 0`, wound either way and convex or not, made `half_depth` thick to
/// each side, with a bevel round both faces.
pub fn extrusion(outline: &[impl Into<Vec2> + Copy], half_depth: f32, bevel: f32) -> Mesh {
    let outline = points(outline);
    let count = outline.len();
    let winding = (0..count).map(|n| outline[n].perp_dot(outline[(n + 1) % count])).sum::<f32>().signum();
    let outward = |n: usize| (outline[n % count] - outline[(n + 1) % count]).perp().normalize() * winding;
    let (mut wall, mut face) = (Vec::new(), Vec::new());
    for (n, &point) in outline.iter().enumerate() {
        let (before, after) = (outward(n + count - 1), outward(n));
        let inset = point - (before + after) / (1.0 + before.dot(after)).max(0.3) * bevel;
        face.push(inset);
        if before.dot(after) > SMOOTH_TURN_COSINE {
            wall.push((point, inset, (before + after).normalize()));
        } else {
            wall.extend([(point, inset, before), (point, inset, after)]);
        }
    }
    let mut mesh = Mesh::patch(wall.len() + 1, 4, |around, row| {
        let ((point, inset, normal), side) = (wall[around % wall.len()], if row < 2 { -1.0 } else { 1.0 });
        match row {
            1 | 2 => vertex(point.extend(side * (half_depth - bevel)), normal.extend(0.0)),
            _ => vertex(inset.extend(side * half_depth), Vec3::Z * side),
        }
    });
    for side in [-1.0, 1.0] {
        let points: Vec<Vec3> = face.iter().map(|point| point.extend(side * half_depth)).collect();
        mesh.append(&polygon(&points, Vec3::Z * side));
    }
    mesh
}

/// A flat polygon, convex or not, that faces along `normal`. It is cut up by clipping ears.
pub fn polygon(points: &[Vec3], normal: Vec3) -> Mesh {
    let mut mesh = Mesh::default();
    let mut left: Vec<u32> = points.iter().map(|&point| mesh.add_vertex(vertex(point, normal))).collect();
    left.dedup_by_key(|index| points[*index as usize]);
    let area = enclosed_area(points);
    let turn = |[a, b, c]: [u32; 3]| {
        let [a, b, c] = [a, b, c].map(|index| points[index as usize]);
        (b - a).cross(c - a).dot(area)
    };
    while left.len() >= 3 {
        let corner = |n: usize| [left.len() - 1, 0, 1].map(|offset| left[(n + offset) % left.len()]);
        let is_ear = |&n: &usize| {
            let [a, b, c] = corner(n);
            let is_inside = |&p: &u32| {
                ![a, b, c].contains(&p)
                    && [[a, b, p], [b, c, p], [c, a, p]].into_iter().all(|t| turn(t) >= 0.0)
            };
            turn([a, b, c]) > 0.0 && !left.iter().any(is_inside)
        };
        let ear = (0..left.len()).find(is_ear).unwrap_or(0);
        mesh.add_triangle(corner(ear));
        left.remove(ear);
    }
    mesh
}

/// A ring's vector area: its normal, seen from which it runs counterclockwise, times its area.
fn enclosed_area(ring: &[Vec3]) -> Vec3 {
    ring.windows(2).map(|pair| (pair[0] - ring[0]).cross(pair[1] - ring[0])).sum::<Vec3>() / 2.0
}

/// A profile of `(radius, height)` turned about the y axis. It faces to the right of the way the
/// profile runs, so a solid goes out from the bottom, up, and in at the top.
pub fn lathe(profile: &[impl Into<Vec2> + Copy], sides: usize) -> Mesh {
    let profile = points(profile);
    let point = |row: usize| profile[row.min(profile.len() - 1)].extend(0.0);
    Mesh::patch(sides + 1, profile.len(), |side, row| {
        let turn = Vec2::from_angle(TAU * (side % sides) as f32 / sides as f32);
        let turned = |flat: Vec2| Vec3::new(flat.x * turn.x, flat.y, flat.x * turn.y);
        let along = tangent(point(row.saturating_sub(1)), point(row), point(row + 1));
        vertex(turned(profile[row]), turned(-along.truncate().perp().normalize_or(Vec2::X)))
    })
}

/// An open surface through rows of equally many points. It faces the side from which the way along
/// a row turns counterclockwise into the way from row to row.
pub fn skin(rows: &[Vec<Vec3>]) -> Mesh {
    through_rows(rows, false, 1.0)
}

/// A solid through rings of equally many points, wound either way, with flat ends.
pub fn loft(rings: &[Vec<Vec3>]) -> Mesh {
    let centre = |ring: &[Vec3]| ring.iter().sum::<Vec3>() / ring.len() as f32;
    let volumes = rings.windows(2).map(|pair| {
        (enclosed_area(&pair[0]) + enclosed_area(&pair[1])).dot(centre(&pair[1]) - centre(&pair[0]))
    });
    let facing = volumes.sum::<f32>().signum();
    let mut mesh = through_rows(rings, true, facing);
    for (ring, way) in [(&rings[0], -facing), (&rings[rings.len() - 1], facing)] {
        if let Some(normal) = (enclosed_area(ring) * way).try_normalize() {
            mesh.append(&polygon(ring, normal));
        }
    }
    mesh
}

fn through_rows(rows: &[Vec<Vec3>], is_closed: bool, facing: f32) -> Mesh {
    let (count, last_row) = (rows[0].len(), rows.len() - 1);
    Mesh::patch(count + usize::from(is_closed), rows.len(), |i, j| {
        let (i, above, below) = (i % count, j.saturating_sub(1), (j + 1).min(last_row));
        let (before, after) = match is_closed {
            true => ((i + count - 1) % count, (i + 1) % count),
            false => (i.saturating_sub(1), (i + 1).min(count - 1)),
        };
        // A row that is collapsed to a point has no tangent, so it borrows its neighbour's.
        let across = [j, above, below]
            .into_iter()
            .find_map(|j| tangent(rows[j][before], rows[j][i], rows[j][after]).try_normalize());
        let along = tangent(rows[above][i], rows[j][i], rows[below][i]);
        vertex(rows[j][i], (across.unwrap_or(Vec3::X).cross(along) * facing).normalize_or(Vec3::Y))
    })
}

/// A round bar along a path, with flat ends.
pub fn tube(path: &[impl Into<Vec3> + Copy], radius: f32, sides: usize) -> Mesh {
    let path: Vec<Vec3> = path.iter().map(|&point| point.into()).collect();
    let mut frame = Quat::IDENTITY;
    let rings: Vec<Vec<Vec3>> = (0..path.len())
        .map(|n| {
            let way = tangent(path[n.saturating_sub(1)], path[n], path[(n + 1).min(path.len() - 1)]);
            // Each ring turns as little as it can from the last, so the bar never twists.
            frame = Quat::from_rotation_arc((frame * Vec3::Z).normalize(), way.normalize()) * frame;
            let spoke = |side| Vec2::from_angle(TAU * (side as f32 + 0.5) / sides as f32).extend(0.0);
            (0..sides).map(|side| path[n] + frame * spoke(side) * radius).collect()
        })
        .collect();
    loft(&rings)
}

#[cfg(test)]
mod tests {
    use std::f32::consts::PI;

    use glam::{vec2, vec3};

    use super::*;

    /// The signed volume, which is right only if the mesh is closed and every triangle faces outward.
    fn volume(mesh: &Mesh) -> f32 {
        let corner = |index: u32| mesh.vertices[index as usize].position + vec3(3.0, 5.0, 7.0);
        mesh.indices.chunks(3).map(|t| corner(t[0]).dot(corner(t[1]).cross(corner(t[2]))) / 6.0).sum()
    }

    #[test]
    fn solids_are_closed_and_face_outward() {
        let mut ell = [(0., 0.), (2., 0.), (2., 1.), (1., 1.), (1., 2.), (0., 2.)].map(Vec2::from);
        let can = [(0., 0.), (1., 0.), (1., 0.), (1., 2.), (1., 2.), (0., 2.)].map(Vec2::from);
        let cone = [vec2(0.0, 0.0), Vec2::X, Vec2::X, vec2(0.0, 3.0)];
        let mut solids = vec![
            (bevelled_box(vec3(1.0, 0.5, 2.0), 0.02), 8.0),
            (lathe(&can, 64), 2.0 * PI),
            (lathe(&cone, 64).mirrored(), PI),
            (tube(&[Vec3::ZERO, Vec3::NEG_Z, Vec3::NEG_Z * 3.0], 1.0, 64), 3.0 * PI),
        ];
        for _ in 0..2 {
            ell.reverse();
            solids.push((extrusion(&ell, 0.5, 0.01), 3.0));
            solids.push((loft(&[0.0, 2.0].map(|z| ell.map(|point| point.extend(z)).to_vec())), 6.0));
        }
        for (n, (mesh, expected)) in solids.iter().enumerate() {
            assert!((volume(mesh) / expected - 1.0).abs() < 0.01, "solid {n}: {}", volume(mesh));
            assert!(mesh.vertices.iter().all(|vertex| vertex.normal.is_normalized()), "solid {n}");
        }
    }
}
