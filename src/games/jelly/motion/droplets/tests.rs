use super::*;

fn burst_at(centre: Vec2, cells: usize) -> Droplets {
    let mut droplets = Droplets::default();
    (0..cells).for_each(|_| droplets.burst(centre, Kind::T.into(), 1.0, false));
    droplets
}

/// The droplet after each step of its life.
fn life(mut droplet: Droplet) -> Vec<Droplet> {
    let steps = (droplet.seconds_left / STEP_SECONDS) as usize;
    let step = |_| {
        droplet.previous = droplet.position;
        droplet.flow();
        droplet
    };
    (0..steps).map(step).collect()
}

#[test]
fn a_cell_starts_as_lumps_that_fill_most_of_it() {
    let (centre, mut droplets) = (Vec2::splat(5.5), Droplets::default());
    for _ in 0..50 {
        droplets.alive.clear();
        droplets.burst(centre, Kind::T.into(), 1.0, false);
        droplets.step(Droplet::flow);
        let points = (0..100).map(|n| centre + Vec2::new((n % 10) as f32, (n / 10) as f32) / 10.0 - 0.45);
        let holds = |droplet: &Droplet, at: Vec2| {
            droplet.position.truncate().distance(at) < droplet.shape(1.0).radius_cells
        };
        let covered = points.filter(|&at| droplets.alive.iter().any(|droplet| holds(droplet, at))).count();
        assert!(covered > 65, "{covered}%");
    }
}

#[test]
fn lumps_pull_apart_on_a_string_that_thins_for_a_few_frames_and_snaps() {
    let droplets = burst_at(Vec2::new(5.0, 10.0), 20);
    let lumps: Vec<_> = droplets.alive.iter().filter(|droplet| droplet.is_lump()).collect();
    for pair in lumps.chunks(2) {
        let steps = life(*pair[0]).into_iter().zip(life(*pair[1]));
        let joined: Vec<_> = steps.take_while(|(upper, _)| upper.kind.strand.is_some()).collect();
        assert!((0.1..0.35).contains(&(joined.len() as f32 * STEP_SECONDS)), "{} steps", joined.len());
        let necks: Vec<f32> = joined.iter().map(|(upper, _)| upper.shape(1.0).neck_cells).collect();
        assert!(necks.is_sorted_by(|a, b| a > b) && necks[necks.len() - 1] < necks[0] / 2.0, "{necks:?}");
        for (upper, lower) in joined.iter().filter(|(_, lower)| lower.kind.state == State::Flying) {
            let end = upper.position.truncate() + upper.shape(1.0).tail_cells;
            assert!(end.distance(lower.position.truncate()) < 0.01, "the string has left its lump");
        }
    }
}

#[test]
fn a_drop_on_the_glass_flattens_hangs_runs_with_a_trail_and_pools() {
    let mut drop = burst_at(Vec2::new(5.0, 2.5), 1).alive[1];
    (drop.velocity, drop.radius_cells, drop.seconds_left) = (Vec3::Z * 50.0, 0.2, 2.0);
    let life = life(drop);
    let on_glass: Vec<_> = life.iter().filter(|drop| drop.kind.state == State::OnGlass).collect();
    assert!(on_glass[0].shape(1.0).splat == 0.0 && on_glass[8].shape(1.0).splat == 1.0);
    assert_eq!(on_glass[5].position, on_glass[0].position);

    let half_way = on_glass.iter().find(|drop| drop.position.y < on_glass[0].position.y - 1.0).unwrap();
    let trail_top = half_way.position.y + half_way.shape(1.0).tail_cells.y;
    assert!((trail_top - on_glass[0].position.y).abs() < 0.01);
    assert_eq!(on_glass[on_glass.len() - 1].shape(1.0).tail_cells.y, LONGEST_TRAIL_CELLS);

    let pool = life[life.len() - 1];
    assert!(pool.kind.state == State::OnFloor && pool.shape(1.0).stretch.y > 4.0 * pool.shape(1.0).stretch.x);
}
