// The large Schelling and flock of JuliaDynamics/ABMFrameworksComparison, for MASON.
// usage: java -cp mason.jar MasonModels.java schelling|flock SEED
// It prints what biotope-plain-models does, for the last of several runs, when Java has compiled it.
import sim.engine.SimState;
import sim.engine.Steppable;
import sim.field.continuous.Continuous2D;
import sim.field.grid.IntGrid2D;
import sim.util.Bag;
import sim.util.Double2D;

public class MasonModels {
    public static void main(String[] words) {
        String figures = "";
        for (int run = 0; run < 20; ++run) {
            long seed = Long.parseLong(words[1]);
            Model model = words[0].equals("flock") ? new Sky(seed) : new Town(seed);
            model.start();
            long began = System.nanoTime();
            for (int step = 0; step < model.steps; ++step) {
                model.tally = 0;
                model.schedule.step(model);
            }
            double each = (double) (System.nanoTime() - began) / model.steps / model.count;
            figures = each + " " + (double) model.tally / model.count;
        }
        System.out.println(figures);
    }

    // The schedule shuffles those that are due at the same time.
    static class Model extends SimState {
        final int count;
        final int steps;
        int tally;

        Model(long seed, int count, int steps) {
            super(seed);
            this.count = count;
            this.steps = steps;
        }
    }

    static class Town extends Model {
        static final int SIDE = 100;
        final IntGrid2D groups = new IntGrid2D(SIDE, SIDE);
        final int[] empty = java.util.stream.IntStream.range(0, SIDE * SIDE).toArray();
        int vacancies = empty.length;

        Town(long seed) {
            super(seed, 8000, 20);
        }

        @Override
        public void start() {
            super.start();
            for (int index = 0; index < count; ++index) {
                int drawn = random.nextInt(vacancies);
                schedule.scheduleRepeating(new Household(empty[drawn], 1 + index % 2));
                empty[drawn] = empty[--vacancies];
            }
        }

        class Household implements Steppable {
            int home;
            final int group;

            Household(int home, int group) {
                this.home = home;
                this.group = groups.field[home % SIDE][home / SIDE] = group;
            }

            @Override
            public void step(SimState state) {
                int column = home % SIDE;
                int row = home / SIDE;
                int alike = -1;
                for (int x = Math.max(column - 2, 0); x < Math.min(column + 3, SIDE); ++x) {
                    for (int y = Math.max(row - 2, 0); y < Math.min(row + 3, SIDE); ++y) {
                        alike += groups.field[x][y] == group ? 1 : 0;
                    }
                }
                if (alike >= 8) {
                    ++tally;
                    return;
                }
                int drawn = random.nextInt(vacancies);
                int next = empty[drawn];
                empty[drawn] = home;
                groups.field[column][row] = 0;
                groups.field[next % SIDE][next / SIDE] = group;
                home = next;
            }
        }
    }

    static class Sky extends Model {
        static final double SIDE = 150;
        static final double SIGHT = 15;
        final Continuous2D air = new Continuous2D(SIGHT, SIDE, SIDE);
        final Bag found = new Bag();

        Sky(long seed) {
            super(seed, 400, 100);
        }

        @Override
        public void start() {
            super.start();
            for (int index = 0; index < count; ++index) {
                Bird bird = new Bird();
                air.setObjectLocation(bird, bird.place);
                schedule.scheduleRepeating(bird);
            }
        }

        class Bird implements Steppable {
            Double2D place = new Double2D(SIDE * random.nextDouble(), SIDE * random.nextDouble());
            final double firstCourse = 2 * Math.PI * random.nextDouble();
            double u = Math.cos(firstCourse);
            double v = Math.sin(firstCourse);

            @Override
            public void step(SimState state) {
                Bag near = air.getNeighborsExactlyWithinDistance(place, SIGHT, true, true, false, found);
                double urgeX = 0;
                double urgeY = 0;
                for (int index = 0; index < near.numObjs; ++index) {
                    Bird other = (Bird) near.objs[index];
                    if (other != this) {
                        double x = air.tdx(other.place.x, place.x);
                        double y = air.tdy(other.place.y, place.y);
                        double pull = x * x + y * y < 1 ? 0.015 : 0.03;
                        urgeX += pull * x + 0.05 * other.u;
                        urgeY += pull * y + 0.05 * other.v;
                    }
                }
                int seen = near.numObjs - 1;
                tally += seen;
                u += urgeX / Math.max(seen, 1);
                v += urgeY / Math.max(seen, 1);
                double speed = Math.sqrt(u * u + v * v);
                u /= speed;
                v /= speed;
                place = new Double2D(air.stx(place.x + u), air.sty(place.y + v));
                air.setObjectLocation(this, place);
            }
        }
    }
}
